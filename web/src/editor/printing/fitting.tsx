// No text is cut off: the picture and the type shrink, and then the text runs on to further cards.
import { render } from "preact";
import { type Fit, fitStyle, PaperFace } from "./PaperCard";
import type { PrintedFace } from "./printable";

export const ROOMIEST: Fit = { text: 10, art: 34, parts: 1 };
const TIGHTER = [
  { text: 9, art: 30 },
  { text: 8.5, art: 24 },
  { text: 8, art: 18 },
  { text: 7.5, art: 13 },
  { text: 7, art: 10 },
];
const FONTS = ["1em 'Alegreya Sans'", "italic 1em 'Alegreya Sans'", "700 1em 'Alegreya Sans'"];

/** Lays the faces out unseen, and gives the roomiest fit of each by its key. */
export async function fitFaces(faces: PrintedFace[], game: string) {
  await Promise.allSettled([...FONTS, "600 1em Cinzel"].map((font) => document.fonts.load(font)));
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "paper paper-stage";
  stage.dataset.game = game;
  render(
    faces.map((face) => <PaperFace key={face.key} face={face} fit={ROOMIEST} part={0} />),
    stage,
  );
  const fits = new Map<string, Fit>();
  let pending = faces.map(({ key }, index) => ({
    key,
    card: stage.children[index] as HTMLElement,
  }));
  for (const step of [ROOMIEST, ...TIGHTER]) {
    // All are changed before any is measured, so that each step costs one layout.
    for (const { card } of pending) {
      for (const [name, value] of Object.entries(fitStyle(step)))
        card.style.setProperty(name, value);
    }
    for (const { key, card } of pending) fits.set(key, { ...step, parts: partsOf(card) });
    pending = pending.filter(({ key }) => fits.get(key)?.parts !== 1);
  }
  render(null, stage);
  stage.remove();
  return fits;
}

/** The text is set in columns, one for each card. */
function partsOf(card: HTMLElement) {
  const text = card.querySelector(".face-text") as HTMLElement;
  return Math.max(1, Math.round(text.scrollWidth / text.clientWidth));
}
