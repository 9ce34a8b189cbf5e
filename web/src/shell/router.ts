import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { currentPath } from "./address";

/** Where the page is, below the base: `t/BCDFGH`, or "" at home. */
export const path = signal(currentPath());

addEventListener("popstate", () => {
  path.value = currentPath();
});

/** Go to another page without a reload. Plain links work too: the server knows every page. */
export function go(to: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = currentPath();
  scrollTo(0, 0);
}

export function useTitle(...parts: (string | false | undefined)[]) {
  const title = [...parts, "Elder Table"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
