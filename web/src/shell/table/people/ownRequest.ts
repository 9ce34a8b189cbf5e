import type { Signal } from "@preact/signals";
import type { SeatAsked } from "../../../generated/api";
import { storedSignal } from "../../storage";

const requests = new Map<string, Signal<string>>();

function stored(code: string) {
  const signal = requests.get(code) ?? storedSignal<string>(`seat-request:${code}`, "");
  requests.set(code, signal);
  return signal;
}

/** This browser's request for an old seat. It is stored, since the answer may take days. */
export const ownRequest = {
  get: (code: string): SeatAsked | null => JSON.parse(stored(code).value || "null"),
  set(code: string, request: SeatAsked | null) {
    stored(code).value = request ? JSON.stringify(request) : "";
  },
};
