// Reading and writing pictures. Only pixels pass through a canvas, so no camera data does.
import { type Crop, fitted, keptPart, type Size } from "./crop";

/** An iPhone refuses a canvas of more than 16 million pixels. */
const LONGEST_READ = 3600;
const MOST_MEGABYTES = 60;
const QUALITY = 0.85;

function blank(size: Size) {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = "high";
  return [canvas, brush] as const;
}

/** The picture the right way up. Rejects with a sentence for the author. */
export async function readPicture(file: File) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${file.name} is too large. Choose a picture of under ${MOST_MEGABYTES} MB.`);
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    const isHeic = /hei[cf]$/i.test(file.type || file.name);
    throw new Error(
      isHeic
        ? `This browser cannot read HEIC photos. Save ${file.name} as a JPEG, and try again.`
        : `${file.name} is not a picture that can be read. Choose a JPEG, PNG or WebP file.`,
    );
  });
  const canvas = copyOf(bitmap);
  bitmap.close();
  return canvas;
}

export async function loadPicture(url: string) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch(() => {
    throw new Error("This picture is damaged. Choose another.");
  });
  return copyOf(image);
}

function copyOf(source: ImageBitmap | HTMLImageElement) {
  const [canvas, brush] = blank(fitted(source, LONGEST_READ));
  brush.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A quarter turn clockwise. */
export function turned(picture: HTMLCanvasElement) {
  const [canvas, brush] = blank({ width: picture.height, height: picture.width });
  brush.setTransform(0, 1, -1, 0, canvas.width, 0);
  brush.drawImage(picture, 0, 0);
  return canvas;
}

export function cropped(picture: HTMLCanvasElement, shape: number, crop: Crop, longest: number) {
  const { left, top, width, height } = keptPart(picture, shape, crop);
  const [canvas, brush] = blank(fitted({ width, height }, longest));
  brush.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function encode(canvas: HTMLCanvasElement) {
  const as = (type: string) =>
    new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
  // Safari cannot write WebP, and gives a PNG, which for a photo is ten times the size.
  const first = await as("image/webp");
  const file = first?.type === "image/webp" || !isOpaque(canvas) ? first : await as("image/jpeg");
  if (!file) throw new Error("The browser could not keep this picture. Try a smaller one.");
  return file;
}

function isOpaque(canvas: HTMLCanvasElement) {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
  return pixels?.every((value, index) => index % 4 < 3 || value === 255);
}
