/** What a typed code or a pasted link opens on this server, whichever address the link names. */
export function destination(typed: string): { path: string; code?: string } {
  const text = typed.replace(/\s/g, "");
  const device = text.match(/\/player\/*(#link=[\w&=-]+)/);
  if (device) return { path: `player${device[1]}` };
  // The last `/t/`, since a sub-path may have one too.
  const [, linked, rest = ""] = typed.match(/^.*(?:^|\/)t\/([a-z]+)(\S*)/is) ?? [];
  const code = (linked ?? text.replace(/\/+$/, "")).toUpperCase();
  const screen = /[?&]screen\b/.test(rest) ? "?screen" : "";
  const token = rest.match(/#token=[\w-]+/)?.[0] ?? "";
  return { path: `t/${code}${screen}${token}`, code };
}
