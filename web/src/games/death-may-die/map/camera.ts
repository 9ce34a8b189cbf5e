// The map pans by the browser's own scrolling. This adds zooming, and dragging with a mouse.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pace, reducedMotion } from "../../../shell/settings";
import { centre, clamp, type MapFace, MapLayout, type Point } from "./geometry";

/** In pixels to the unit. A map that fits only when too small to read starts closer in. */
const [READABLE, CLOSER, CLOSEST] = [0.78, 1, 3];
/** A frame this many pixels wide has broad rooms, whose names can be read at a smaller scale. */
const [BROAD, READABLE_IF_BROAD] = [640, 0.5];
/** In pixels: what a finger can be sure to hit. */
const FINGER = 44;
/** A mouse that moves less than this many pixels is clicking. */
const DRAG = 6;
/** Rooms may be this narrow for their height, so that the whole map fills an upright phone. */
const NARROW = 0.7;
const ZOOM_STEP = 1.6;

export type Camera = ReturnType<typeof useCamera>;

/** With `fixed`, the whole map is always shown. */
export function useCamera(map: MapFace, fixed: boolean) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  /** What the player chose: a scale, or 0 for the whole map. */
  const [zoom, setZoom] = useState<number>();
  /** The scale at which a finger can tell the pieces in play apart. */
  const [needed, setNeeded] = useState(0);
  const [shape, setShape] = useState(1);
  const narrowest = zoom === 0 ? NARROW : undefined;
  const layout = useMemo(() => new MapLayout(map, shape, narrowest), [map, shape, narrowest]);
  const whole = Math.min(size.width / layout.width, size.height / layout.height);
  const readable = size.width < BROAD ? READABLE : READABLE_IF_BROAD;
  const usual = Math.max(whole < readable ? CLOSER : whole, needed);
  const scale = fixed ? whole : clamp(zoom ?? usual, whole, Math.max(whole, CLOSEST));
  /** The point of the map, in parts of the whole, that a zoom keeps under a point of the screen. */
  const pinned = useRef<{ map: Point; screen: Point }>(undefined);
  const followed = useRef<string>(undefined);
  const pinch = useRef<{ span: number; scale: number }>(undefined);
  const press = useRef({ dragged: 0, byFinger: false });

  const box = () => frame.current as HTMLDivElement;
  const origin = () => (box().firstElementChild as Element).getBoundingClientRect();

  useLayoutEffect(() => {
    let screen = "";
    function measure() {
      const [width, height] = [box().clientWidth, box().clientHeight || 1];
      setSize({ width, height });
      // The rooms keep their shape as the dock grows and shrinks, since they are slow to draw.
      if (screen !== `${innerWidth} ${innerHeight}`) setShape(width / height);
      screen = `${innerWidth} ${innerHeight}`;
    }
    const observer = new ResizeObserver(measure);
    observer.observe(box());
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!pinned.current) return centreOnAction("instant");
    const [{ map, screen }, { left, top, width, height }] = [pinned.current, origin()];
    box().scrollBy(left + map.x * width - screen.x, top + map.y * height - screen.y);
    pinned.current = undefined;
  }, [scale, layout]);

  function centreOnAction(behavior: ScrollBehavior) {
    if (!followed.current) return;
    const { x, y } = centre(layout.room(followed.current));
    box().scrollTo({
      left: x * scale - size.width / 2,
      top: y * scale - size.height / 2,
      behavior,
    });
  }

  /** Goes to a room, and on a touch screen close enough for its pieces, of this size in units. */
  function follow(space: string, pieceSize?: number) {
    followed.current = space;
    const byFinger = matchMedia("(pointer: coarse)").matches;
    if (pieceSize && byFinger) setNeeded(Math.ceil((10 * FINGER) / pieceSize) / 10);
    centreOnAction(reducedMotion.value || !pace.value ? "instant" : "smooth");
  }

  function isInView(space: string) {
    const { x, y, width, height } = layout.room(space);
    const [left, top] = [x * scale - box().scrollLeft, y * scale - box().scrollTop];
    return (
      left >= 0 &&
      top >= 0 &&
      left + width * scale <= size.width &&
      top + height * scale <= size.height
    );
  }

  function zoomTo(wanted: number, screen: Point) {
    const { left, top, width, height } = origin();
    pinned.current = {
      screen,
      map: { x: (screen.x - left) / width, y: (screen.y - top) / height },
    };
    setZoom(wanted);
  }

  /** Between the whole map and the action. */
  function toggle() {
    pinned.current = undefined;
    if (scale > whole) setZoom(0);
    else setZoom(usual > whole ? undefined : whole * ZOOM_STEP);
  }

  function onTouch(event: TouchEvent) {
    const [a, b] = event.touches;
    if (!a || !b) {
      pinch.current = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    pinch.current ??= { span, scale };
    const between = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
    zoomTo((pinch.current.scale * span) / pinch.current.span, between);
  }

  /** A finger on something too small to be sure of brings it closer, and plays nothing. */
  function magnify(event: MouseEvent) {
    const touched = (event.target as Element).closest("button");
    const across = touched ? Math.min(touched.offsetWidth, touched.offsetHeight) : FINGER;
    if (across >= FINGER - 1 || scale >= CLOSEST || fixed) return;
    event.stopPropagation();
    zoomTo(Math.max(CLOSER, (scale * (FINGER + 1)) / across), event);
  }

  const handlers = {
    onTouchStart: onTouch,
    onTouchMove: onTouch,
    onTouchEnd: onTouch,
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomTo(scale * 0.995 ** clamp(event.deltaY, -40, 40), event);
    },
    onPointerDown({ pointerType }: PointerEvent) {
      press.current = { dragged: 0, byFinger: pointerType === "touch" };
    },
    onPointerMove({ pointerType, buttons, movementX, movementY }: PointerEvent) {
      if (pointerType !== "mouse" || buttons !== 1 || scale === whole) return;
      press.current.dragged += Math.hypot(movementX, movementY);
      box().scrollBy(-movementX, -movementY);
    },
    onClickCapture(event: MouseEvent) {
      // A click from a keyboard or a screen reader has no `detail`.
      if (!event.detail) return;
      if (press.current.dragged > DRAG) event.stopPropagation();
      else if (press.current.byFinger) magnify(event);
    },
  };

  return {
    frame,
    handlers,
    layout,
    size,
    scale,
    isWhole: scale === whole,
    isInView,
    follow,
    toggle,
  };
}
