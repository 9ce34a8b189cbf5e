import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api, commandsInFlight, commandsResent } from "./api";

const fetched = vi.fn<(url: string, request: RequestInit) => Promise<Response>>();
const headersSent = () => fetched.mock.calls.map(([, { headers }]) => new Headers(headers));
const answer = (body: string, status = 200) => Promise.resolve(new Response(body, { status }));
const silence = (_: string, { signal }: RequestInit) =>
  new Promise<Response>((_, fail) => signal?.addEventListener("abort", fail));

/** What a call comes to, and after how many seconds. */
async function outcome(call: Promise<unknown>) {
  const began = Date.now();
  const ended = call
    .catch(({ status }) => status)
    .then((end) => [end, (Date.now() - began) / 1000]);
  await vi.runAllTimersAsync();
  return ended;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", fetched);
  // The real one does not follow the fake clock.
  vi.spyOn(AbortSignal, "timeout").mockImplementation((milliseconds) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  });
});
afterEach(() => {
  expect([commandsInFlight.value, commandsResent.value]).toEqual([0, 0]);
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

test.each([
  ["never comes", silence],
  ["is cut short", () => answer('{"vers')],
  ["is a proxy's apology", () => answer("<h1>Bad Gateway</h1>", 502)],
])("a command whose answer %s is sent again under the same key", async (_, lose) => {
  fetched.mockImplementationOnce(lose).mockImplementation(() => answer('{"version": 4}'));

  const [stored] = await outcome(api("/chat", { body: { text: "Iä" } }));
  await outcome(api("/chat", { body: { text: "Iä" } }));

  const [first, again, next] = headersSent().map((headers) => headers.get("Idempotency-Key"));
  expect(stored).toEqual({ version: 4 });
  expect(again).toBe(first);
  expect(next).not.toBe(first);
});

test("the server's own refusal is final", async () => {
  fetched.mockImplementation(() => answer('{"detail": "The disk is full."}', 503));

  expect(await outcome(api("/start", { method: "POST" }))).toEqual([503, 0]);
  expect(fetched).toHaveBeenCalledOnce();
});

test.each([
  ["a read", "/games", undefined, 1, 20],
  ["a review", "/tables/ABCD/review?game=1", undefined, 1, 200],
  ["an upload of 1 MB", "/packs", new Blob([new Uint8Array(1e6)]), 1, 300],
  ["a command", "/tables", {}, 3, 39.5],
])("%s is given up in the end", async (_, route, body, tries, seconds) => {
  fetched.mockImplementation(silence);

  expect(await outcome(api(route, { body }))).toEqual([0, seconds]);
  expect(fetched).toHaveBeenCalledTimes(tries);
});

test.each([
  ["the server's", 403, '{"detail": "Signed out."}', "Bearer", 401],
  ["a proxy's", 401, "<h1>Who are you?</h1>", "Basic", 407],
])("%s demand for credentials is told from the other's", async (_, status, text, scheme, seen) => {
  fetched.mockResolvedValue(
    new Response(text, { status, headers: { "WWW-Authenticate": scheme } }),
  );

  expect(await outcome(api("/player"))).toEqual([seen, 0]);
});

test("the password leaves Authorization to a proxy", async () => {
  fetched.mockImplementation(() => answer("{}"));

  await api("/tables", { body: {}, password: "Iä 100%" });

  expect(headersSent()[0]?.get("X-Server-Password")).toBe("I%C3%A4%20100%25");
  expect(headersSent()[0]?.has("Authorization")).toBe(false);
});
