import type { Art, Mood } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, flat, glow, line, litBy, place, VIGNETTE } from "../drawing/ink";
import { BLOOD, BONE, INK, lightOf, mix, paintOf, SKINS, shade, tint } from "../drawing/palette";
import { inPairs, type Limb } from "../tentacle";
import { backdrop } from "./backdrops";
import { clothes } from "./clothes";
import { face, type Sitter } from "./face";
import { beard, hairBehind, hairInFront } from "./hair";
import { EYEWEAR, HATS } from "./hats";
import { prop } from "./props";

export interface Harm {
  /** How far each track has gone, from 0 to 1. Each is drawn in three steps. */
  madness?: number;
  wounds?: number;
  dead?: boolean;
}

const CROPS = { face: "38 20 128 128", bust: "0 0 200 200", wide: "-100 0 400 200" };
export type Crop = keyof typeof CROPS;

/** How each mood carries its head, in degrees. */
const TILTS: Record<Mood, number> = {
  calm: 2,
  stern: -1,
  fierce: -6,
  wry: 6,
  haunted: -4,
  eager: 4,
};

const WOUNDS = [
  fill("M99 101Q108 93 119 91Q110 98 99 101zM104 105Q110 100 117 99Q112 104 104 105z", BLOOD) +
    line("M108 97q-1 6 0 12", 0.9, BLOOD),
  glow(76, 88, 15, "#3b1150", 0.7) +
    fill(
      "M96 118l5 1q-2 5-1 10q0 6-2 6q-2-1-1-6zM69 70l11-5-4 6q-4 3-4 8l-2 22q-2 2-2-1l1-20z",
      shade(BLOOD, 0.15),
    ),
  flat("M65 58Q100 44 138 62l-1 13Q100 58 65 71z", BONE) +
    line("M66 66q40-16 70 2", 0.7) +
    glow(110, 61, 13, BLOOD, 1) +
    fill(
      "M105 64l11 2q-2 8 3 14q2 10-1 20l-1 16q-2 3-3 0q2-18 0-30q-2-8-7-12zM88 106h4q-1 6-2 9z",
      shade(BLOOD, 0.15),
    ),
];

const CREEPERS: Limb[] = [
  { x: 30, y: 190, heading: -92, length: 150, width: 22, wave: 22, curl: 380 },
  { x: 48, y: 170, heading: -100, length: 200, width: 20, wave: -20, curl: 420 },
  { x: -10, y: 30, heading: -8, length: 130, width: 24, wave: 26, curl: -400 },
];

/** Someone with a body is an enemy, with a sick skin and burning eyes. */
export function sitterOf(art: Art): Sitter {
  const light = lightOf(art.colour, "teal");
  const skin = SKINS[art.skin ?? "fair"];
  return {
    art,
    light,
    solid: litBy(light),
    skin: art.body ? shade(mix(skin, light, 0.35), 0.3) : mix(skin, light, 0.07),
    hair: paintOf(art.hair_colour, art.age === "old" ? "grey" : "black"),
    madness: 0,
    eyes: art.body ? "burning" : "open",
  };
}

/** All that lies in front of the neck. `wounds` go under the hat. */
export function head(sitter: Sitter, wounds = "") {
  const { art, solid } = sitter;
  const hat = art.hat && HATS[art.hat];
  return (
    face(sitter) +
    beard(sitter) +
    (art.eyewear ? EYEWEAR[art.eyewear](solid) : "") +
    (art.hat === "hood" ? "" : hairInFront(sitter)) +
    wounds +
    (hat ? hat[1](solid, paintOf(art.hat_colour, hat[0])) : "")
  );
}

/** `behind` is drawn between the backdrop and the sitter. */
export function portrait(art: Art, madness = 0, wounds = 0, dead = false, behind = "") {
  const sitter = sitterOf(dead ? { ...art, colour: "black", mood: "haunted" } : art);
  sitter.madness = dead ? 0 : madness;
  if (dead) sitter.eyes = "shut";
  sitter.skin = mix(sitter.skin, "#9fb0a8", dead ? 0.75 : madness * 0.11);
  const { solid, skin, light } = sitter;
  const paint = paintOf(sitter.art.colour, "teal");
  const tilt = dead ? -13 : [TILTS[art.mood ?? "calm"], 0, -4, 8][madness];
  const tilted = (marks: string) =>
    `<g transform="translate(-6 -3)scale(1.06)rotate(${tilt} 104 130)">${marks}</g>`;
  const sleeve = solid(
    "M-11 13H18L30 60H-16z",
    tint(paintOf(art.clothes_colour, "brown"), 0.1),
    "",
    2,
  );
  return (
    backdrop(sitter.madness > 1 ? "vortex" : (art.backdrop ?? "rays"), paint, light) +
    fill(inPairs(CREEPERS.slice(0, sitter.madness), 102).join(""), shade(paint, 0.88)) +
    behind +
    tilted(hairBehind(sitter)) +
    clothes(sitter) +
    tilted(head(sitter, WOUNDS.slice(0, wounds).join(""))) +
    (art.prop && !dead ? place(35, 176, 1, -7, sleeve + prop(art.prop, solid, skin, light)) : "") +
    VIGNETTE +
    (dead ? fill("M-100 0h400v200h-400z", "#12141f", 0.42) + line("M140-10L210 60", 14, INK) : "")
  );
}

const step = (share = 0) => Math.max(0, Math.min(3, Math.floor(share * 4)));

/** The address of a portrait's picture. */
export function portraitImage(art: Art, crop: Crop = "bust", harm: Harm = {}) {
  const state = [step(harm.madness), step(harm.wounds), harm.dead ?? false] as const;
  return image([art, state], CROPS[crop], () => portrait(art, ...state));
}
