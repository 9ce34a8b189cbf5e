// Our own symbols, as outlines for `Icon`. Solids run clockwise and holes the other way.
import { inPairs, type Limb } from "./tentacle";

export const ELDER_SIGN =
  "M256 14Q292 128 330 180Q404 194 502 196Q420 266 378 322Q386 400 410 490Q320 432 256 410" +
  "Q192 432 102 490Q126 400 134 322Q92 266 10 196Q108 194 182 180Q220 128 256 14Z" +
  "M148 286Q256 392 364 286Q256 180 148 286Z" +
  "M258 238Q262 266 278 286Q290 322 256 330Q224 322 234 288Q252 268 258 238Z";

export const SKULL =
  "M256 14C338 14 384 74 378 156C375 202 360 222 364 254C364 288 336 312 312 322H200" +
  "C176 312 148 288 148 254C152 222 137 202 134 156C128 74 174 14 256 14Z";

export const EYES = "M276 240Q332 254 348 194ZM236 240L164 194Q180 254 236 240Z";

const RIGHT_FEELERS: Limb[] = [
  { x: 338, y: 262, heading: 52, length: 270, width: 46, wave: 16, curl: -400 },
  { x: 312, y: 284, heading: 70, length: 290, width: 48, wave: 14, curl: -350 },
  { x: 276, y: 290, heading: 84, length: 255, width: 44, wave: 12, curl: -210 },
];

/** The outermost first. */
export const FEELERS = inPairs(RIGHT_FEELERS, 256);

export const CTHULHU = SKULL + FEELERS.join("") + EYES;
