import { useLayoutEffect, useRef } from "preact/hooks";

const SIDE = 192;
const MOST_KEPT = 150;
const bitmaps = new Map<string, Promise<HTMLCanvasElement>>();

/** A canvas that is read often stays off the graphics card, and so needs no layer of its own. */
const brush = (canvas: HTMLCanvasElement) => canvas.getContext("2d", { willReadFrequently: true });

async function rasterise(src: string) {
  const drawing = new Image();
  await new Promise((loaded) => Object.assign(drawing, { onload: loaded, src }));
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  brush(canvas)?.drawImage(drawing, 0, 0, SIDE, SIDE);
  return canvas;
}

function bitmapOf(src: string) {
  if (bitmaps.size >= MOST_KEPT) bitmaps.clear();
  const bitmap = bitmaps.get(src) ?? rasterise(src);
  bitmaps.set(src, bitmap);
  return bitmap;
}

/** A small square drawing, as pixels. As SVG, its marks would be drawn again at every repaint. */
export function Bitmap({ src, class: classes }: { src: string; class: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void bitmapOf(src).then((bitmap) => {
      const context = wanted && canvas.current && brush(canvas.current);
      if (!context) return;
      context.clearRect(0, 0, SIDE, SIDE);
      context.drawImage(bitmap, 0, 0);
    });
    return () => {
      wanted = false;
    };
  }, [src]);
  return <canvas ref={canvas} class={classes} width={SIDE} height={SIDE} />;
}

/** A deep clone with its bitmaps, which `cloneNode` leaves blank. */
export function cloneWithBitmaps(piece: Element) {
  const clone = piece.cloneNode(true) as HTMLElement;
  const copies = clone.querySelectorAll("canvas");
  piece.querySelectorAll("canvas").forEach((bitmap, at) => {
    brush(copies.item(at))?.drawImage(bitmap, 0, 0);
  });
  return clone;
}
