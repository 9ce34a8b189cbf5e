import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { DestinationView, NoticeSettings } from "../../generated/api";
import { api } from "../api";
import { me } from "../player/me";

const ROUTE = "/player/notices";
// Both in milliseconds.
const WHILE_TESTING = 1000;
const OTHERWISE = 60_000;

/** What the server allows, and where this player's notices go. Undefined until it has said. */
export const notices = signal<NoticeSettings>();

let latest = 0;

async function ask(route: string, call: { method?: "POST" | "DELETE"; body?: object } = {}) {
  const asked = ++latest;
  const answer = await api<NoticeSettings>(ROUTE + route, { asPlayer: true, ...call });
  // A look that crossed with a change may be older than the change.
  if (asked === latest || call.method) notices.value = answer;
  if (call.method) latest += 1;
}

export const loadNotices = () => ask("");

export const addDestination = (service: DestinationView["service"], address: string, keys = {}) =>
  ask("", { method: "POST", body: { service, address, ...keys } });

export const testDestination = ({ id }: DestinationView) => ask(`/${id}/test`, { method: "POST" });

export const removeDestination = ({ id }: DestinationView) => ask(`/${id}`, { method: "DELETE" });

/** Keeps `notices` fresh, so that a failure is seen by whoever comes back to the page. */
export function useNotices() {
  const isPlayer = !!me.value;
  const destinations = notices.value?.destinations ?? [];
  const every = destinations.some(({ testing }) => testing) ? WHILE_TESTING : OTHERWISE;
  const refresh = () => void (document.hidden || loadNotices().catch(() => {}));
  useEffect(() => {
    if (!isPlayer) return;
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [isPlayer]);
  useEffect(() => {
    if (!isPlayer || !destinations.length) return;
    const timer = setInterval(refresh, every);
    return () => clearInterval(timer);
  }, [isPlayer, every, destinations.length]);
  return isPlayer ? notices.value : undefined;
}
