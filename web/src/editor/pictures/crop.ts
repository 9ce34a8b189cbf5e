// Which part of a picture is kept.

export interface Size {
  width: number;
  height: number;
}

/** The middle of the part that is kept, in pixels, and how much closer it is than the widest. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export const CLOSEST = 5;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const widest = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 });

/** `shape` is a width over a height. */
export function keptPart(picture: Size, shape: number, { x, y, zoom }: Crop) {
  const width = Math.min(picture.width, picture.height * shape) / zoom;
  const height = width / shape;
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** The nearest crop that has nothing outside the picture. */
export function within(picture: Size, shape: number, wanted: Crop): Crop {
  const zoom = clamp(wanted.zoom, 1, CLOSEST);
  const { width, height } = keptPart(picture, shape, { ...wanted, zoom });
  return {
    x: clamp(wanted.x, width / 2, picture.width - width / 2),
    y: clamp(wanted.y, height / 2, picture.height - height / 2),
    zoom,
  };
}

/** Smaller if need be, and never larger. */
export function fitted({ width, height }: Size, longest: number): Size {
  const shrink = Math.min(1, longest / Math.max(width, height));
  const side = (length: number) => Math.max(1, Math.round(length * shrink));
  return { width: side(width), height: side(height) };
}
