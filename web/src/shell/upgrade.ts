// A page that outlives an upgrade of the server reloads itself.
import { address } from "./address";
import { commandsInFlight } from "./api";
import { hasUnsavableText, restoreTyped, type Typed, typedText } from "./typed";

const TIMEOUT = 10_000;
const WHILE_BUSY = 1000;
/** A cache, or an older server of several, may answer a reload with the old page. */
const BETWEEN_RELOADS = 60_000;

/** It is kept in the history's entry, which outlasts a reload even where storage is forbidden. */
interface Reload {
  at: number;
  typed: Typed;
}

const lastReload = (): Reload | undefined => history.state?.reload;
let checking = false;

/** Vite names the main script after its content, and after that of every chunk. */
async function isOutdated() {
  const running = document.querySelector<HTMLScriptElement>("script[type=module][src]")?.src;
  try {
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(address("build.json"), { cache: "no-store", signal });
    return !running?.endsWith((await response.json())["index.html"].file);
  } catch {
    return false;
  }
}

export async function reloadIfUpgraded() {
  if (checking || Date.now() - (lastReload()?.at ?? 0) < BETWEEN_RELOADS) return;
  checking = true;
  // The new server's first update may break the old page, and take its fields with it.
  const earlier = typedText();
  if (await isOutdated()) {
    while (commandsInFlight.value || hasUnsavableText()) {
      await new Promise((done) => setTimeout(done, WHILE_BUSY));
    }
    const reload: Reload = { at: Date.now(), typed: { ...earlier, ...typedText() } };
    history.replaceState({ reload }, "");
    location.reload();
  }
  checking = false;
}

/** A table's connection also checks, each time that it is reopened. */
export function watchForUpgrades() {
  const reload = lastReload();
  if (reload) {
    restoreTyped(reload.typed);
    history.replaceState({ reload: { ...reload, typed: {} } }, "");
  }
  // Vite's event is for a chunk that did not load.
  for (const event of ["vite:preloadError", "online", "focus"]) {
    addEventListener(event, reloadIfUpgraded);
  }
  document.addEventListener("visibilitychange", () => document.hidden || reloadIfUpgraded());
}
