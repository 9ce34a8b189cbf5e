import type { ComponentProps } from "preact";
import { go, path } from "../shell/router";

type Props = ComponentProps<"a"> & { href: string; onFollow?(): void };

/** A link within the editor. A reload would forget what can be undone. */
export function Link({ href, onFollow, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href, { replace: href === path.peek() });
    onFollow?.();
  }
  return <a href={href} onClick={follow} {...rest} />;
}
