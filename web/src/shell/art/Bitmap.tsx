import { useLayoutEffect, useRef } from "preact/hooks";

const SIDE = 192;
const MOST_KEPT = 150;
const bitmaps = new Map<string, Promise<HTMLCanvasElement>>();

/** A canvas that is read often stays off the graphics card, and so needs no layer of its own. */
const brush = (canvas: HTMLCanvasElement) => canvas.getContext("2d", { willReadFrequently: true });

async function rasterise(src: string, width: number, height: number) {
  const drawing = new Image();
  await new Promise((loaded) => Object.assign(drawing, { onload: loaded, src }));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  brush(canvas)?.drawImage(drawing, 0, 0, width, height);
  return canvas;
}

function bitmapOf(src: string, width: number, height: number) {
  if (bitmaps.size >= MOST_KEPT) bitmaps.clear();
  const bitmap = bitmaps.get(src) ?? rasterise(src, width, height);
  bitmaps.set(src, bitmap);
  return bitmap;
}

interface Props {
  src: string;
  class?: string;
  /** In pixels. */
  width?: number;
  height?: number;
}

/** A drawing, as pixels. As SVG, its marks would be drawn again at every repaint. */
export function Bitmap({ src, class: classes, width = SIDE, height = SIDE }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void bitmapOf(src, width, height).then((bitmap) => {
      const context = wanted && canvas.current && brush(canvas.current);
      if (!context) return;
      context.clearRect(0, 0, width, height);
      context.drawImage(bitmap, 0, 0, width, height);
    });
    return () => {
      wanted = false;
    };
  }, [src]);
  return <canvas ref={canvas} class={classes} width={width} height={height} />;
}

/** A deep clone with its bitmaps, which `cloneNode` leaves blank. */
export function cloneWithBitmaps(piece: Element) {
  const clone = piece.cloneNode(true) as HTMLElement;
  const bitmapsOf = (element: Element) =>
    element instanceof HTMLCanvasElement ? [element] : [...element.querySelectorAll("canvas")];
  const copies = bitmapsOf(clone);
  bitmapsOf(piece).forEach((bitmap, at) => {
    brush(copies[at] as HTMLCanvasElement)?.drawImage(bitmap, 0, 0);
  });
  return clone;
}
