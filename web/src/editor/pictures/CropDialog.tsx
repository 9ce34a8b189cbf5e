import { useLayoutEffect, useRef, useState } from "preact/hooks";
import turn from "~icons/game-icons/clockwise-rotation";
import { Dialog } from "../../shell/ui/Dialog";
import { Icon } from "../../shell/ui/Icon";
import { CLOSEST, type Crop, fitted, keptPart, widest, within } from "./crop";
import { cropped, turned } from "./pixels";

interface Props {
  picture: HTMLCanvasElement;
  /** A width over a height. Without it, the picture keeps its own. */
  shape?: number;
  longest: number;
  onCrop(canvas: HTMLCanvasElement): void;
  onClose(): void;
}

const SHOWN_PIXELS = 1200;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
/** In pixels of the screen. */
const KEY_STEP = 16;

export function CropDialog({ longest, onCrop, onClose, ...given }: Props) {
  const [picture, setPicture] = useState(given.picture);
  const [crop, setCrop] = useState(widest(picture));
  const shape = given.shape ?? picture.width / picture.height;
  const part = keptPart(picture, shape, crop);
  const frame = useRef<HTMLDivElement>(null);
  const shown = useRef<HTMLCanvasElement>(null);
  const fingers = useRef(new Map<number, PointerEvent>()).current;

  useLayoutEffect(() => {
    const canvas = Object.assign(shown.current as HTMLCanvasElement, fitted(picture, SHOWN_PIXELS));
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }, [picture]);

  const change = (to: (crop: Crop) => Crop) => setCrop((now) => within(picture, shape, to(now)));
  const zoomBy = (times: number) => change((now) => ({ ...now, zoom: now.zoom * times }));

  /** Moves the picture by so many pixels of the screen. */
  function slide(right: number, down: number) {
    const pixel = part.width / (frame.current as HTMLElement).clientWidth;
    change((now) => ({ ...now, x: now.x - right * pixel, y: now.y - down * pixel }));
  }

  function onPointerMove(now: PointerEvent) {
    const before = fingers.get(now.pointerId);
    if (!before) return;
    const other = [...fingers.values()].find((finger) => finger !== before);
    fingers.set(now.pointerId, now);
    slide(
      (now.clientX - before.clientX) / fingers.size,
      (now.clientY - before.clientY) / fingers.size,
    );
    if (other) zoomBy(span(now, other) / span(before, other));
  }

  function onKeyDown(event: KeyboardEvent) {
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if ((!arrow && !zoom) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (arrow) slide(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
    if (zoom) zoomBy(zoom);
  }

  function turnPicture() {
    const next = turned(picture);
    setPicture(next);
    setCrop(widest(next));
  }

  return (
    <Dialog title="Crop the picture" kind="crop-dialog" onClose={onClose}>
      <div
        class="crop-stage"
        role="application"
        aria-label="The picture. The arrow keys move it, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, event);
        }}
        onPointerMove={onPointerMove}
        onPointerUp={({ pointerId }) => fingers.delete(pointerId)}
        onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={(event) => {
          event.preventDefault();
          zoomBy(0.998 ** event.deltaY);
        }}
      >
        <div ref={frame} class="crop-frame" style={{ "--shape": shape }}>
          <canvas
            ref={shown}
            style={{
              left: `${(-100 * part.left) / part.width}%`,
              top: `${(-100 * part.top) / part.height}%`,
              width: `${(100 * picture.width) / part.width}%`,
              height: `${(100 * picture.height) / part.height}%`,
            }}
          />
        </div>
      </div>
      <div class="crop-tools">
        <label>
          Zoom
          <input
            type="range"
            min={1}
            max={CLOSEST}
            step={0.05}
            value={crop.zoom}
            onInput={({ currentTarget: { valueAsNumber: zoom } }) =>
              change((now) => ({ ...now, zoom }))
            }
          />
        </label>
        <button type="button" class="button small" data-repeats onClick={turnPicture}>
          <Icon of={turn} /> Turn
        </button>
      </div>
      <p class="muted">Drag the picture into the frame. Where and when it was taken is not kept.</p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => onCrop(cropped(picture, shape, crop, longest))}
        >
          Use picture
        </button>
      </div>
    </Dialog>
  );
}

const span = (a: PointerEvent, b: PointerEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
