import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, type MapLayout } from "../map/geometry";

/** In pixels to the unit. */
const CLOSEST = 2;

/** The whole map where it can be read, until its author zooms. */
export function useZoom(layout: MapLayout, readable: number) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<number>();
  const whole = Math.min(size.width / layout.width, size.height / layout.height, CLOSEST) * 0.995;
  const scale = clamp(chosen ?? readable, whole, CLOSEST) || 1;
  /** The point that stays in the middle, in parts of the whole. */
  const middle = useRef({ x: 0.5, y: 0.5 });

  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const measure = () => setSize({ width: box.offsetWidth, height: box.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const { x, y } = middle.current;
    frame.current?.scrollTo(
      x * layout.width * scale - size.width / 2,
      y * layout.height * scale - size.height / 2,
    );
  }, [chosen, size.width]);

  function zoomBy(times: number) {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = frame.current as HTMLElement;
    middle.current = {
      x: (scrollLeft + size.width / 2) / scrollWidth,
      y: (scrollTop + size.height / 2) / scrollHeight,
    };
    setChosen(scale * times <= whole ? 0 : scale * times);
  }
  return { frame, scale, zoomBy, canZoom: { in: scale < CLOSEST, out: scale > whole } };
}
