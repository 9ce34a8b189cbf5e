import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** `upright` and `sideways` show one Location in full, and `wide` all five. */
export type Shape = "upright" | "sideways" | "wide";

/** The least board on which five Locations fit side by side, in rem. */
const WIDE = { width: 62, height: 32 };

function shapeOf({ clientWidth: width, clientHeight: height }: HTMLElement): Shape {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (width >= WIDE.width * rem && height >= WIDE.height * rem) return "wide";
  return width > 1.25 * height ? "sideways" : "upright";
}

/** It is measured, since each shape has pieces of its own and CSS could only hide the others. */
export function useShape(board: RefObject<HTMLElement | null>) {
  const [shape, setShape] = useState<Shape>();
  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const measure = () => setShape(shapeOf(element));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return shape;
}
