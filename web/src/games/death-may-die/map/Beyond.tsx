import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../shell/ui/Icon";
import type { Camera } from "./camera";
import { centre } from "./geometry";

const ARROW = "M112 40l320 216-320 216z";
const EDGES = ["left", "right", "top", "bottom"] as const;

/** At each edge of the frame, how many lit rooms lie beyond it. */
export function Beyond({ camera, lit }: { camera: Camera; lit: string[] }) {
  const [counts, setCounts] = useState<Record<string, number>>({});
  const { layout, scale, size } = camera;
  useEffect(() => {
    const frame = camera.frame.current as HTMLElement;
    function recount() {
      const found: Record<string, number> = {};
      for (const space of lit) {
        const middle = centre(layout.room(space));
        const [x, y] = [middle.x * scale - frame.scrollLeft, middle.y * scale - frame.scrollTop];
        const past = [-x, x - size.width, -y, y - size.height];
        const edge = EDGES[past.indexOf(Math.max(...past, 1))];
        if (edge) found[edge] = (found[edge] ?? 0) + 1;
      }
      setCounts((known) => (EDGES.every((edge) => known[edge] === found[edge]) ? known : found));
    }
    recount();
    frame.addEventListener("scroll", recount, { passive: true });
    return () => frame.removeEventListener("scroll", recount);
  }, [lit.join(), layout, scale, size]);
  return EDGES.map(
    (edge) =>
      counts[edge] && (
        <span key={edge} class={`beyond ${edge}`} data-text={counts[edge]} aria-hidden="true">
          <Icon of={ARROW} />
        </span>
      ),
  );
}
