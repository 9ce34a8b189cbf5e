/** The thing that a card's picture is of. It fills about 120 square, round the origin. */

import type { Art, Body, Prop } from "../../../generated/art";
import { litBy, place, times } from "../drawing/ink";
import { BONE, BRASS, INK, mix, STEEL, shade, tint } from "../drawing/palette";
import { piece } from "../figures/figure";
import { picture } from "../picture";
import { eye } from "../pictures";
import { PROPS } from "../portraits/props";
import { OBJECTS } from "./objects";

/** A prop is drawn to be held. Alone, it needs the height of its middle, a scale and a tilt. */
const POSES: Partial<Record<Prop, [number, number, number]>> = {
  harpoon: [-76, 1.1, 52],
  shovel: [-62, 1.1, 220],
  rifle: [-38, 1.1, 62],
  flask: [-28, 1.7, 0],
  staff: [-80, 1.2, 20],
  dagger: [-26, 1.6, 40],
  lantern: [-38, 1.7, 0],
  candle: [-24, 1.5, 0],
  umbrella: [-70, 1.1, 40],
  telescope: [-30, 1.5, 55],
  syringe: [-26, 1.9, 40],
};

/** Icons that stand for something with a figure of its own. */
const BODIES: Record<string, Body> = {
  ghoul: "ghoul",
  ghost: "ghost",
  cultist: "cultist",
  "fish-man": "fish-man",
  spider: "spider",
  hound: "hound",
  slime: "ooze",
  worm: "worm",
  squid: "spawn",
};

/** What an icon is made of, where it is not brass. */
const MATERIALS = Object.entries({
  [BONE]: "bone bandage web fog snow",
  [STEEL]: "claw axe lockpicks whistle crosshair camera train gear",
  "#e0aa84": "fist hand run",
  "#e08a98": "brain mushroom",
  "#3c3852": "cat raven bat wings rat",
  "#a8713c": "dog boat coat palette tree torch",
  "#6aa878": "insect",
  "#d8483a": "rage",
});

/** An icon as a casting: thick, inked, and edged with light. */
function casting(outline: string, colour: string, light: string) {
  const copy = (x: number, y: number, paint: string) =>
    `<use href="#icon" x="${x}" y="${y}" fill="${paint}"/>`;
  const depth = times(4, (at) => copy(12 - at * 3, 16 - at * 4, shade(colour, 0.7)));
  return place(
    -62,
    -62,
    0.24,
    0,
    `<defs><path id="icon" d="${outline}"/></defs><linearGradient id="cast" x2=".5" y2="1"><stop stop-color="${tint(colour, 0.45)}"/><stop offset=".5" stop-color="${colour}"/><stop offset="1" stop-color="${shade(colour, 0.45)}"/></linearGradient>` +
      `<g stroke="${INK}" stroke-width="30">${copy(5, 7, INK)}</g>${copy(15, 14, light)}${depth}${copy(-3, -3, tint(colour, 0.8))}${copy(0, 0, "url(#cast)")}`,
  );
}

export function subject(art: Art, light: string) {
  const [solid, word] = [litBy(light), art.emblem ?? ""];
  if (!art.prop && Object.hasOwn(OBJECTS, word)) return OBJECTS[word]?.(solid, light) ?? "";
  const prop = art.prop ?? (Object.hasOwn(PROPS, word) && (word as Prop));
  if (prop) {
    const [middle, scale, turn] = POSES[prop] ?? [-22, 1.75, 8];
    return place(0, 0, scale, turn, place(0, -middle, 1, 0, PROPS[prop](solid, light)));
  }
  const body = Object.hasOwn(BODIES, word) && BODIES[word];
  if (body) return place(-70, -76, 0.7, 0, piece({ body, colour: art.colour }));
  const material = MATERIALS.find(([, words]) => words.split(" ").includes(word))?.[0];
  return casting(picture(word) ?? eye, material ?? mix(BRASS, light, 0.3), light);
}
