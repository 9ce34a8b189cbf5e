import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { commandsInFlight } from "./api";
import { reloadIfUpgraded } from "./upgrade";

const reload = vi.fn();
const serve = (file: string) =>
  vi.stubGlobal("fetch", async () => Response.json({ "index.html": { file } }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(location, "reload").mockImplementation(reload);
  vi.spyOn(document, "querySelector").mockReturnValue({
    src: `${location.origin}/assets/old.js`,
  } as HTMLScriptElement);
  history.replaceState(null, "");
  document.body.replaceChildren();
  serve("assets/new.js");
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

test.each([
  ["is the same", () => serve("assets/old.js")],
  ["cannot be reached", () => vi.stubGlobal("fetch", () => Promise.reject(new TypeError()))],
])("the page stays if the server %s", async (_, arrange) => {
  arrange();

  await reloadIfUpgraded();

  expect(reload).not.toHaveBeenCalled();
});

test("a reload that brought the old page again is not repeated for a minute", async () => {
  await reloadIfUpgraded();
  await reloadIfUpgraded();
  expect(reload).toHaveBeenCalledOnce();

  vi.advanceTimersByTime(60_000);
  await reloadIfUpgraded();

  expect(reload).toHaveBeenCalledTimes(2);
});

test.each([
  ["a command on its way", () => commandsInFlight.value++],
  ["a typed password", () => (document.body.innerHTML = '<input type="password" value="Iä">')],
  [
    "text in a dialog",
    () => (document.body.innerHTML = '<dialog><input aria-label="Name" value="Cy"></dialog>'),
  ],
])("the reload waits for %s", async (_, arrange) => {
  arrange();

  void reloadIfUpgraded();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(reload).not.toHaveBeenCalled();
  commandsInFlight.value = 0;
  document.body.replaceChildren();
  await vi.advanceTimersByTimeAsync(1000);

  expect(reload).toHaveBeenCalledOnce();
  expect(history.state.reload.typed).toEqual({});
});
