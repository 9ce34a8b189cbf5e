import { signal } from "@preact/signals";
import type { Problem } from "../generated/api";
import { address } from "./address";

/** A failed request, with the server's message. Status 0 means that there was no response. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

interface Call {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Lets the browser's cookie count. Without it, the server sees a spectator. */
  asPlayer?: boolean;
  password?: string;
  body?: object;
  /** Whether to send a command again after so many tries with no answer. By default there are three. */
  retry?(tries: number, milliseconds: number): boolean;
}

// All in milliseconds.
const COMMAND_TIMEOUT = 6000;
const READ_TIMEOUT = 20_000;
/** The server gives a slow job three minutes. */
const JOB_TIMEOUT = 200_000;
const MAX_RETRY_DELAY = 3000;

const SLOW_JOB = /\/(hint|odds|review|replays?|lesson|packs|packs\/tables|editor\/.+)(\?|$)/;
/** The slowest upload that is waited for, in bytes a millisecond. */
const UPLOAD_SPEED = 10;

/** How many commands await their answers, and how many of those have had to be sent again. */
export const commandsInFlight = signal(0);
export const commandsResent = signal(0);

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");

/** A command whose answer is lost is sent again, under a key by which the server applies it once. */
export async function api<Answer>(route: string, call: Call = {}) {
  const { body, method = body ? "POST" : "GET" } = call;
  if (method === "GET") {
    return send<Answer>(route, call, SLOW_JOB.test(route) ? JOB_TIMEOUT : READ_TIMEOUT);
  }
  commandsInFlight.value += 1;
  try {
    return await (body instanceof Blob
      ? send<Answer>(route, { ...call, method }, JOB_TIMEOUT + Math.ceil(body.size / UPLOAD_SPEED))
      : sendUntilAnswered<Answer>(route, { ...call, method }));
  } finally {
    commandsInFlight.value -= 1;
  }
}

/** A job that stores nothing is sent once, and may take long. A zip is answered as a `Blob`. */
export const job = <Answer>(route: string, call: Call, timeout = JOB_TIMEOUT) =>
  send<Answer>(route, { method: "POST", ...call }, timeout);

async function sendUntilAnswered<Answer>(route: string, call: Call) {
  const [key, began] = [randomId(), Date.now()];
  const { retry = (tries) => tries < 3 } = call;
  let tries = 0;
  try {
    for (;;) {
      try {
        const timeout = Math.min(COMMAND_TIMEOUT * (tries + 1), READ_TIMEOUT);
        return await send<Answer>(route, call, timeout, key);
      } catch (error) {
        if ((error as ApiError).status !== 0) throw error;
        if (++tries === 1) commandsResent.value += 1;
        await new Promise((done) => setTimeout(done, Math.min(250 * 2 ** tries, MAX_RETRY_DELAY)));
        if (!retry(tries, Date.now() - began)) throw error;
      }
    }
  } finally {
    if (tries) commandsResent.value -= 1;
  }
}

async function send<Answer>(route: string, call: Call, timeout: number, key?: string) {
  const { method, asPlayer, password, body } = call;
  const unreachable = () => {
    throw new ApiError(0, "The server cannot be reached. Try again in a moment.");
  };
  const response = await fetch(address(`api${route}`), {
    method,
    // `Authorization` is left to the browser, which may need it for a proxy.
    headers: {
      "X-Requested-With": "eldertable",
      ...(body && { "Content-Type": "application/json" }),
      ...(asPlayer && { "X-Player": "1" }),
      ...(password && { "X-Server-Password": encodeURIComponent(password) }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  }).catch(unreachable);
  if (response.ok) {
    const isZip = response.headers.get("Content-Type") === "application/zip";
    return (await (isZip ? response.blob() : response.json()).catch(unreachable)) as Answer;
  }
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  // Not the server's own 401, which means that a seat or a key is no longer good.
  if (response.status === 401 && !problem.detail) {
    throw new ApiError(407, "This site wants its password again. Reload the page.");
  }
  // Such an answer is a proxy's, which got none from the server.
  if (response.status >= 502 && !problem.detail) unreachable();
  // Behind a proxy's password, the server sends its 401 as a 403 that still has this header.
  const status = response.headers.get("WWW-Authenticate") === "Bearer" ? 401 : response.status;
  throw new ApiError(status, problem.detail ?? `The server answered ${status}.`);
}

export const tableRoute = (code: string) => `/tables/${encodeURIComponent(code)}`;

export const replayPage = (code: string, game: number) => `replay/${code}/${game}`;
