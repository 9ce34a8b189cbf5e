import type { Art, Mood } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, flat, glow, line, litBy, oval, place, VIGNETTE } from "../drawing/ink";
import { BLOOD, BONE, INK, lightOf, mix, paintOf, SKINS, shade } from "../drawing/palette";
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
  line("M101 98l15-5M104 103l10-3", 1.8, BLOOD) + line("M108 97v9", 1.2, BLOOD),
  glow(76, 88, 15, "#3b1150", 0.7) +
    fill("M96 118q5 0 5 4l-1 14q-2 3-3 0zM70 66l9 1-2 9-3-4-1 26q-2 3-3 0z", BLOOD),
  flat("M65 58Q100 44 138 62l-1 13Q100 58 65 71z", BONE) +
    line("M66 66q40-16 70 2", 0.7) +
    fill(
      `${oval(108, 60, 8, 5)}M106 62h8l1 14 5 6-1 34q-2 4-4 0l-1-24-4-14zM88 106h4v9h-4z`,
      BLOOD,
    ),
];

const CREEPERS: Limb[] = [
  { x: 30, y: 190, heading: -92, length: 150, width: 22, wave: 22, curl: 380 },
  { x: 48, y: 170, heading: -100, length: 200, width: 20, wave: -20, curl: 420 },
  { x: -10, y: 30, heading: -8, length: 130, width: 24, wave: 26, curl: -400 },
];

export function sitterOf(art: Art): Sitter {
  const light = lightOf(art.colour, "teal");
  return {
    art,
    light,
    solid: litBy(light),
    skin: mix(SKINS[art.skin ?? "fair"], light, 0.07),
    hair: paintOf(art.hair_colour, art.age === "old" ? "grey" : "black"),
    madness: 0,
    eyes: "open",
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

function draw(art: Art, madness: number, wounds: number, dead: boolean) {
  const sitter = sitterOf(dead ? { ...art, colour: "black", mood: "haunted" } : art);
  sitter.madness = dead ? 0 : madness;
  sitter.eyes = dead ? "shut" : "open";
  sitter.skin = mix(sitter.skin, "#9fb0a8", dead ? 0.75 : madness * 0.11);
  const { solid, skin, light } = sitter;
  const paint = paintOf(sitter.art.colour, "teal");
  const tilt = dead ? -13 : [TILTS[art.mood ?? "calm"], 0, -4, 8][madness];
  const tilted = (marks: string) =>
    `<g transform="translate(-6 -3)scale(1.06)rotate(${tilt} 104 130)">${marks}</g>`;
  const sleeve = solid("M-10 14H16L30 60H-16z", paintOf(art.clothes_colour, "brown"));
  return (
    backdrop(sitter.madness > 1 ? "vortex" : (art.backdrop ?? "rays"), paint, light) +
    fill(inPairs(CREEPERS.slice(0, sitter.madness), 102).join(""), shade(paint, 0.88)) +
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
  return image([art, state], CROPS[crop], () => draw(art, ...state));
}
