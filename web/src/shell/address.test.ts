import { expect, test, vi } from "vitest";

const sources = import.meta.glob<string>(
  ["../**/*.{ts,tsx,css}", "!**/*.test.*", "../../public/*.js"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

const ATTRIBUTE = /\b(href|src|action|start_url|scope)\s*[=:]\s*\{?\s*["'`][/#]/;
const CALL =
  /\b(go|fetch|URL|Worker|WebSocket|import|register|open|openWindow|assign|location\.replace)\(\s*["'`]\//;
const OWN_PATH = /["'`}]\/(api|assets|t|rules|learn)(\/|\$\{)/;
const OTHERS = /url\(\s*["']?\/|location\.origin\}/;

/** A bare `#part` counts too, since it leads to the base and not to this page. */
const escapesBase = (line: string) =>
  !/^\s*(import |\/?\*|\/\/)/.test(line) &&
  [ATTRIBUTE, CALL, OWN_PATH, OTHERS].some((pattern) => pattern.test(line)) &&
  !/<(use|textPath)\b/.test(line);

test.each([
  '<a href="/">',
  '<a href="#top">',
  '<img src={"/moon.png"} />',
  'go("/pack")',
  'const page = "/t/" + code;',
  'fetch("/healthz")',
  "background: url(/grain.png);",
])("%s would leave a sub-path", (line) => {
  expect(escapesBase(line)).toBe(true);
});

test("every address in the client is relative to its base", () => {
  const found = Object.entries(sources).flatMap(([file, text]) =>
    text
      .split("\n")
      .filter(escapesBase)
      .map((line) => `${file}: ${line.trim()}`),
  );

  expect(sources["./theme.css"]).toContain("font-family");
  expect(found).toEqual([]);
});

test("addresses and the page's path are taken from the base", async () => {
  history.replaceState(null, "", "/games/t/BCDFGH");
  document.head.append(Object.assign(document.createElement("base"), { href: "/games/" }));
  vi.resetModules();
  const { address, currentPath } = await import("./address");

  expect(currentPath()).toBe("t/BCDFGH");
  expect(address("pack")).toBe(`${location.origin}/games/pack`);
  expect(address("/api/pictures/a.png")).toBe(`${location.origin}/games/api/pictures/a.png`);
});
