/**
 * The client's root, which may be any sub-path. It comes from the `<base>` of index.html, so a
 * link needs no helper: write `t/BCDFGH`, with no slash in front.
 */
const BASE = new URL(".", document.baseURI);

// A link may hold a proxy's password, which breaks requests and imports. The browser remembers it.
if (BASE.username) {
  location.replace(Object.assign(new URL(location.href), { username: "", password: "" }));
}

/** The full address of a path below the base. The server writes its own with a slash in front. */
export const address = (path: string) => new URL(path.replace(/^\//, ""), BASE).href;

export const currentPath = () => location.pathname.slice(BASE.pathname.length);
