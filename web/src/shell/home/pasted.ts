/** A code as people pass it on: in any case, in groups, or at the end of a sentence. */
const tableCode = (typed: string) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/**
 * What a typed code or a pasted link opens on this server, whichever address the link names.
 * Undefined if it is neither.
 */
export function destination(typed: string): { path: string; code?: string } | undefined {
  const text = typed.replace(/\s/g, "");
  const device = text.match(/\/player\/*(#link=[\w&=-]+)/);
  if (device) return { path: `player${device[1]}` };
  const owner = text.match(/#owner=[\w-]+/);
  if (owner) return { path: `owner${owner[0]}` };
  // The last `/t/`, since a sub-path may have one too.
  const [, linked, rest = ""] = typed.match(/^.*(?:^|\/)t\/([a-z]+)(\S*)/is) ?? [];
  const replay = typed.match(/\/(replay\/[a-z]+(\/\d+)?)\/?(\s|$)/i)?.[1];
  if (replay) return { path: replay };
  const code = tableCode(linked ?? (/[/.:#]\w/.test(text) ? "" : text));
  if (!code) return undefined;
  const screen = /[?&]screen\b/.test(rest) ? "?screen" : "";
  const token = rest.match(/#token=[\w-]+/)?.[0] ?? "";
  return { path: `t/${code}${screen}${token}`, code };
}
