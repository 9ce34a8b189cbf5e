import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Shrinks a page to the room that there is. It is scaled, so its lines break as on paper. */
export function Preview({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [{ scale, height }, setSize] = useState({ scale: 0, height: 0 });
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement;
    const page = outer.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        const scale = Math.min(1, outer.clientWidth / page.offsetWidth);
        setSize({ scale, height: scale * page.offsetHeight });
      }),
    );
    observer.observe(outer);
    observer.observe(page);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="print-preview" ref={frame} style={{ height: `${height}px` }}>
      <div style={{ scale: String(scale) }}>{children}</div>
    </div>
  );
}
