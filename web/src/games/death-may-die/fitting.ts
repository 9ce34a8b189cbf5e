// The board never scrolls, so a part that is too long gives up what matters least.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const boardSize = signal("");

/** A ref for the board's own element. */
export function useBoardSize() {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = board.current as HTMLDivElement;
    // Text is measured again once its fonts have come.
    const measure = () =>
      (boardSize.value = `${element.clientWidth} ${element.clientHeight} ${document.fonts.status}`);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, []);
  return board;
}

/**
 * How many cuts, up to `most`, the content needs to fit the height of `box`. They are counted
 * before the next paint, and afresh for each new `content`.
 */
export function useCuts<Box extends HTMLElement>(most: number, content: string) {
  const box = useRef<Box>(null);
  const key = `${boardSize.value} ${content}`;
  const [made, make] = useState({ key, cuts: 0 });
  const cuts = made.key === key ? made.cuts : 0;
  useLayoutEffect(() => {
    const overflows = box.current && box.current.scrollHeight > box.current.clientHeight + 1;
    if (overflows && cuts < most) make({ key, cuts: cuts + 1 });
  }, [key, cuts]);
  return { box, cuts };
}
