import { signal } from "@preact/signals";
import type { Identity, Profile } from "../../generated/api";
import { ApiError, api, tableRoute } from "../api";
import { myName } from "../storage";

const NO_COOKIES =
  "This browser refuses cookies, so it could not keep your seat. Allow them for this site.";

/** This browser's player. Null if it has none, and undefined until the server has said. */
export const me = signal<Profile | null>();
/** Why the server no longer takes this browser's cookie. */
export const signedOut = signal("");

let latest: Promise<unknown> = Promise.resolve();

/** Two first requests at once would make two players, and the cookie holds only one. */
function inTurn(work: () => Promise<void>) {
  const done = latest.then(work);
  latest = done.catch(() => {});
  return done;
}

async function load() {
  const typed = myName.value;
  try {
    const { player } = await api<Identity>("/player", { asPlayer: true });
    if (player?.name && player.name !== me.value?.name && myName.value === typed) {
      myName.value = player.name;
    }
    me.value = player;
    signedOut.value = "";
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    me.value = null;
    signedOut.value = error.message;
  }
}

/** Asks who this browser is, which also renews its cookie. */
export const loadMe = () => inTurn(load);

/** Sends what may change the player, and checks that the browser has kept the cookie. */
const change = (route: string, body: object) =>
  inTurn(async () => {
    await api(route, { asPlayer: true, body });
    await load();
    if (!me.value) throw new ApiError(400, NO_COOKIES);
  });

/** Gives this browser a player unless it has one. Call it before opening or joining a table. */
export const signIn = (name?: string) => change("/player", { name });

/** With `merge`, the player that this browser had becomes one with the link's. */
export const signInByLink = (link: string, merge: boolean) =>
  change("/player/devices", { link, merge });

export async function signOutOthers() {
  const call = { asPlayer: true, method: "DELETE" } as const;
  me.value = (await api<Identity>("/player/devices", call)).player;
}

/**
 * Makes this browser's player the person who has this token, which is then not needed again.
 * If the player is someone else at that table it fails with 409, unless they `switch`.
 */
export async function claim(code: string, token: string, options: { switch?: boolean } = {}) {
  await signIn();
  await api(`${tableRoute(code)}/claim`, { asPlayer: true, body: { token, ...options } });
  if (!me.value?.name) await loadMe();
}
