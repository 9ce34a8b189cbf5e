/**
 * The second half of a double click would land on whatever the first brought up, such as the next
 * question. So no button hears it, unless it has `data-repeats`, as one that zooms might.
 */
export function ignoreDoubleClicks() {
  const swallow = (event: MouseEvent) => {
    const target = event.target as Element;
    const guarded = target.matches("dialog") || target.closest("button, [data-move]");
    if (event.detail < 2 || !guarded || target.closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", swallow, { capture: true });
}
