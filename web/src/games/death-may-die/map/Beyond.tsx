import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../shell/ui/Icon";
import type { Camera } from "./camera";
import { centre } from "./geometry";

const ARROW = "M112 40l320 216-320 216z";
const EDGES = ["left", "right", "top", "bottom"] as const;

/** At each edge of the frame, an arrow if lit rooms lie beyond it. */
export function Beyond({ camera, lit }: { camera: Camera; lit: string[] }) {
  const [edges, setEdges] = useState<string[]>([]);
  const { layout, scale, size } = camera;
  useEffect(() => {
    const frame = camera.frame.current as HTMLElement;
    function look() {
      const passed = lit.map((space) => {
        const middle = centre(layout.room(space));
        const [x, y] = [middle.x * scale - frame.scrollLeft, middle.y * scale - frame.scrollTop];
        const past = [-x, x - size.width, -y, y - size.height];
        return EDGES[past.indexOf(Math.max(...past, 1))];
      });
      const found = EDGES.filter((edge) => passed.includes(edge));
      setEdges((known) => (known.join() === found.join() ? known : found));
    }
    look();
    frame.addEventListener("scroll", look, { passive: true });
    return () => frame.removeEventListener("scroll", look);
  }, [lit.join(), layout, scale, size]);
  return edges.map((edge) => (
    <span key={edge} class={`beyond ${edge}`} aria-hidden="true">
      <Icon of={ARROW} />
    </span>
  ));
}
