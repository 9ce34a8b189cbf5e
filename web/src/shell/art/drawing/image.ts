import { GRADIENTS } from "./ink";

const MOST_KEPT = 400;
const drawn = new Map<string, string>();

/**
 * A drawing as an address for `<img>` or `<image>`, made once for each key. The browser then
 * treats it as one picture, however many marks it has.
 */
export function image(key: unknown[], box: string, draw: () => string) {
  const name = JSON.stringify([box, key]);
  let address = drawn.get(name);
  if (!address) {
    const [, , width, height] = box.split(" ");
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" width="${width}" height="${height}" ` +
      `stroke-linecap="round" stroke-linejoin="round">${GRADIENTS}${draw()}</svg>`;
    address = `data:image/svg+xml,${svg.replaceAll("#", "%23").replaceAll('"', "'")}`;
    if (drawn.size >= MOST_KEPT) drawn.clear();
    drawn.set(name, address);
  }
  return address;
}
