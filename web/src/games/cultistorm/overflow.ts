import "./overflow.css";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** In pixels: less than this beyond an edge is only padding. */
const SLACK = 8;

/** The side on which a box hides more. One that fills from the bottom scrolls below zero. */
function hiddenSide(box: HTMLElement) {
  if (box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK) return "right";
  if (box.scrollHeight - box.clientHeight - Math.abs(box.scrollTop) <= SLACK) return "";
  return getComputedStyle(box).flexDirection === "column-reverse" ? "above" : "below";
}

/** Marks each scrolling box that has more to show, since a phone draws no scrollbar. */
export function useOverflowMarks(board: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const element = board.current as HTMLElement;
    let frame = 0;
    function mark() {
      const boxes = [...element.querySelectorAll<HTMLElement>("[data-scrolls]")];
      const sides = boxes.map(hiddenSide);
      boxes.forEach((box, index) => {
        if (box.dataset.more !== sides[index]) box.dataset.more = sides[index];
      });
    }
    function schedule() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(mark);
    }
    const [changes, sizes] = [new MutationObserver(schedule), new ResizeObserver(schedule)];
    const listening = new AbortController();
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    sizes.observe(element);
    for (const type of ["scroll", "animationend"]) {
      element.addEventListener(type, schedule, { capture: true, signal: listening.signal });
    }
    return () => {
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, []);
}
