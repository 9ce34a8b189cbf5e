import { signal } from "@preact/signals";

const PREFIX = "eldertable:";
const TOKEN = "token:";
const SEEN = "seen:";
const LESSON = "lesson:";
const SANDBOX_ORIGIN = "sandbox-origin";

/** Where a browser forbids storage, settings still last as long as the page. */
const store: Record<string, string> = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
})();

/** A signal whose value is kept in local storage. */
export function storedSignal<T extends string>(key: string, initial: T) {
  const value = signal((store[PREFIX + key] ?? initial) as T);
  value.subscribe((now) => {
    if (now !== (store[PREFIX + key] ?? initial)) store[PREFIX + key] = now;
  });
  return value;
}

/** The same, and it takes in what other tabs store. */
export function sharedSignal(key: string, initial: string) {
  const value = storedSignal(key, initial);
  addEventListener("storage", () => {
    value.value = store[PREFIX + key] ?? initial;
  });
  return value;
}

export const myName = storedSignal<string>("name", "");

interface StoredToken {
  code: string;
  token: string;
  since: number;
}

function readToken(key: string): StoredToken | null {
  try {
    return JSON.parse(store[key] ?? "null");
  } catch {
    return null;
  }
}

/** Tokens that this browser's player has yet to claim. Version 0.1.0 kept every seat so. */
export const keptSeats = {
  get: (code: string) => readToken(PREFIX + TOKEN + code)?.token ?? null,
  save(code: string, token: string) {
    store[PREFIX + TOKEN + code] = JSON.stringify({ code, token, since: Date.now() });
  },
  forget(code: string) {
    delete store[PREFIX + TOKEN + code];
  },
  oldestFirst: () =>
    Object.keys(store)
      .flatMap((key) => (key.startsWith(PREFIX + TOKEN) && readToken(key)) || [])
      .sort((a, b) => a.since - b.since),
};

/** The version of each table that this browser last showed. */
export const lastSeen = {
  get: (code: string) => Number(store[PREFIX + SEEN + code]) || undefined,
  save(code: string, version: number) {
    store[PREFIX + SEEN + code] = String(version);
  },
};

/** The step reached in each game's lesson. */
export const lessonSteps = {
  get: (game: string) => Number(store[PREFIX + LESSON + game]) || 0,
  save(game: string, step: number) {
    store[PREFIX + LESSON + game] = String(step);
  },
};

/** The page of the editor from which the latest sandbox was opened. */
export const sandboxOrigin = {
  get: () => store[PREFIX + SANDBOX_ORIGIN] ?? "pack",
  save(path: string) {
    store[PREFIX + SANDBOX_ORIGIN] = path;
  },
};
