// No text is cut off: the picture and the type shrink, and then the text runs on to further cards.
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Fit, fitStyle, PaperFace } from "./PaperCard";
import type { PrintedFace } from "./printable";

const ROOMIEST: Fit = { text: 10, art: 34, parts: 1 };
const TIGHTER = [
  { text: 9, art: 30 },
  { text: 8.5, art: 24 },
  { text: 8, art: 18 },
  { text: 7.5, art: 13 },
  { text: 7, art: 10 },
];
const FONTS = ["1em 'Alegreya Sans'", "italic 1em 'Alegreya Sans'", "700 1em 'Alegreya Sans'"];

/** Text cannot be measured before this. */
export const loadFonts = () =>
  Promise.allSettled([...FONTS, "600 1em Cinzel"].map((font) => document.fonts.load(font)));

/** The roomiest fit of each face. A face is measured once, when it is first chosen. */
export function useFits(faces: PrintedFace[], game: string) {
  const [known, setKnown] = useState(new Map<PrintedFace, Fit>());
  useLayoutEffect(() => {
    const missing = faces.filter((face) => !known.has(face));
    if (missing.length) setKnown(new Map([...known, ...fitFaces(missing, game)]));
  });
  return (face: PrintedFace) => known.get(face) ?? ROOMIEST;
}

function fitFaces(faces: PrintedFace[], game: string) {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "paper paper-stage";
  stage.dataset.game = game;
  render(
    faces.map((face) => <PaperFace key={face.key} face={face} fit={ROOMIEST} part={0} />),
    stage,
  );
  const fits = new Map<PrintedFace, Fit>();
  let pending = faces.map((face, index) => ({
    face,
    card: stage.children[index] as HTMLElement,
  }));
  for (const step of [ROOMIEST, ...TIGHTER]) {
    // All are changed before any is measured, so that each step costs one layout.
    for (const { card } of pending) {
      for (const [name, value] of Object.entries(fitStyle(step)))
        card.style.setProperty(name, value);
    }
    for (const { face, card } of pending) fits.set(face, { ...step, parts: partsOf(card) });
    pending = pending.filter(({ face }) => fits.get(face)?.parts !== 1);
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
