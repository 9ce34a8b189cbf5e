import { signal } from "@preact/signals";
import type { Ownership, Reach } from "../../generated/api";
import { type ApiError, api } from "../api";
import { path } from "../router";
import { showError } from "../ui/Toast";

/** Whether this browser is the server's owner. Undefined until the server has said. */
export const ownership = signal<Ownership>();
/** Why the link that opened this page was refused. */
export const refusal = signal<string>();
/** Who can reach the server. Only its owner is told. */
export const reach = signal<Reach>();

/** Trades the key of an owner's link for a cookie. */
async function signIn() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (key === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    ownership.value = await api<Ownership>("/owner/browser", { body: { key } });
    refusal.value = undefined;
  } catch (error) {
    refusal.value = (error as ApiError).message;
    if (path.value !== "owner") showError(error as ApiError);
  }
}

let signingIn = signIn();
addEventListener("hashchange", () => (signingIn = signIn()));

export async function checkOwnership() {
  await signingIn;
  ownership.value = await api<Ownership>("/owner");
}

export async function loadReach() {
  reach.value = await api<Reach>("/owner/network");
}

/** For a page that anyone may have open. */
export async function refreshReach() {
  await checkOwnership();
  if (ownership.value?.owner) await loadReach();
}

/** Resolves to whether the server took the change. */
export async function changeReach(body: {
  lan?: boolean;
  public_url?: string;
  remember?: boolean;
}) {
  try {
    reach.value = await api<Reach>("/owner/network", { method: "PATCH", body });
    return true;
  } catch (error) {
    showError(error as ApiError);
    return false;
  }
}
