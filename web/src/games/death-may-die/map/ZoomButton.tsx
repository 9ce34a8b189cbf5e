import { useEffect, useRef, useState } from "preact/hooks";
import whole from "~icons/game-icons/expand";
import closer from "~icons/game-icons/magnifying-glass";
import { Icon } from "../../../shell/ui/Icon";
import type { Camera } from "./camera";
import { clearPlace } from "./clearPlace";

/** In milliseconds: the map and its pieces have stood still for this long. */
const AT_REST = 150;

/** It lies over the map's right edge, and moves along it to where it hides nothing. */
export function ZoomButton({ camera }: { camera: Camera }) {
  const button = useRef<HTMLButtonElement>(null);
  const [down, setDown] = useState(1);
  useEffect(() => {
    const frame = camera.frame.current as HTMLElement;
    const boxes = (selector: string) =>
      [...frame.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    function stepAside() {
      const side = button.current?.offsetWidth ?? 0;
      const [pieces, labels] = [boxes(".piece"), boxes(".room-name, .fixtures > *")];
      setDown(clearPlace(frame.getBoundingClientRect(), side, down, pieces, labels));
    }
    let timer = setTimeout(stepAside, AT_REST);
    function waitForRest() {
      clearTimeout(timer);
      timer = setTimeout(stepAside, AT_REST);
    }
    const stirs = ["scroll", "transitionend"];
    for (const stir of stirs) frame.addEventListener(stir, waitForRest, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const stir of stirs) frame.removeEventListener(stir, waitForRest);
    };
  });
  return (
    <button
      ref={button}
      type="button"
      class="zoom"
      style={{ top: `calc(${down} * (100% - var(--target)))` }}
      aria-label={camera.isWhole ? "Zoom in" : "Show the whole map"}
      data-repeats
      data-no-skip
      onClick={camera.toggle}
    >
      <Icon of={camera.isWhole ? closer : whole} />
    </button>
  );
}
