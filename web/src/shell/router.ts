import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const path = signal(location.pathname);

// Going back loads the page afresh, so that two games' style sheets never meet.
addEventListener("popstate", () => {
  if (path.value !== location.pathname) location.reload();
});

/** Go to another page without a reload. Plain links work too: the server knows every page. */
export function go(to: string) {
  history.pushState(null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

export function useTitle(...parts: (string | false | undefined)[]) {
  const title = [...parts, "Elder Table"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
