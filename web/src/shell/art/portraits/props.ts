/** Things held in the hand. The grip is at the origin, and each points up. */

import type { Prop } from "../../../generated/art";
import { fill, flat, glow, line, oval, place, type Solid, times, within } from "../drawing/ink";
import { BLOOD, BONE, BRASS, INK, STEEL, shade, tint, WOOD } from "../drawing/palette";
import { tentacle } from "../tentacle";

const FLAME = "#ffd45e";
const shaft = (solid: Solid, top: number) => solid(`M-3 60V${top}h6V60z`, WOOD, "", 1);
const flame = (y: number, size: number) =>
  glow(0, y - 8, 34 * size, FLAME) +
  place(
    0,
    y,
    size,
    0,
    fill("M0 0C-12-4-4-14 1-24C2-14 12-4 0 0z", "#ff9a3c") +
      fill("M0 0C-6-3-2-8 0-13C2-8 6-3 0 0z", "#fff6cf"),
  );

export const PROPS: Record<Prop, (solid: Solid, light: string) => string> = {
  harpoon: (solid) =>
    shaft(solid, -84) +
    solid("M-2-80v-28l-11 8L0-142l13 42-11-8v28z", STEEL, "", 2) +
    line("M-4-78l8-3M-4-73l8-3M-4-68l8-3M3-66Q22-30 8 10", 2, BONE),
  shovel: (solid) =>
    shaft(solid, -70) +
    solid(
      "M-4-60v-10h-13v-30Q-14-118 0-124Q14-118 17-100v30H4v10z",
      STEEL,
      line("M0-68v-32", 2, INK, 0.5),
      8,
    ),
  staff: (solid, light) =>
    shaft(solid, -90) +
    glow(0, -106, 30, light) +
    solid(
      "M0-86C-24-92-20-120-6-126C-16-110-8-98 0-98S16-110 6-126C20-120 24-92 0-86z",
      BRASS,
      "",
      2,
    ) +
    fill(oval(0, -109, 6), tint(light)),
  hammer: (solid) => solid("M-3 20V-50h6V20z", WOOD, "", 1) + solid("M-19-62h38v19h-38z", STEEL),
  dagger: (solid) =>
    solid("M-5-16q-5-10 0-18t1-18L1-70q8 14 4 22t1 16t-1 16z", STEEL, "", 4) +
    flat("M-13-17h26v5H3v30h-6v-30h-10z", BRASS),
  pistol: (solid) =>
    solid("M-8 12L-6-20l2-42h7v30l6 2v18l3 24z", "#5a6270", line("M-5-29h13M-5-16h13"), 3),
  lantern: (solid) =>
    glow(0, -36, 52, FLAME, 0.75) +
    flat("M-11-52h22l3 32h-28z", "#ffe9a6") +
    flame(-23, 0.8) +
    solid("M-15-51l10-11h10l10 11zM-17-21h34v7H4V6h-8v-20h-13z", BRASS, "", 3) +
    line(`M-11-52l-3 32M11-52l3 32${oval(0, -66, 5)}`, 2),
  candle: (solid) =>
    solid("M-6 14V-40q6 4 12-2V14z", BONE, line("M-2-38v12", 2, "#fff"), 3) + flame(-42, 1),
  book: (solid) =>
    flat("M-17-52h39v52h-39z", BONE) +
    solid(
      "M-21-49h39V4h-39z",
      "#6e1f26",
      line("M-14-49V4M-9-43h21v40H-9z", 1, BRASS) +
        flat("M-7-27q9-9 17 0q-8 9-17 0z", BRASS) +
        fill(oval(1.5, -27, 2, 3.5)),
      4,
    ),
  cards: () =>
    times(3, (at) =>
      place(
        0,
        2,
        1,
        at * 24 - 26,
        flat("M-12-50h24V-6h-24z", BONE) +
          fill("M0-41l7 11-7 11-7-11z", at % 2 ? INK : BLOOD) +
          fill(oval(-8, -45, 1.6), BLOOD),
      ),
    ),
  letter: () =>
    place(
      0,
      0,
      1,
      -12,
      flat("M-22-38h46v32h-46z", BONE) +
        line("M-22-38L1-19l23-19", 1) +
        flat(oval(1, -20, 5), BLOOD),
    ),
  flask: (_, light) =>
    glow(0, -26, 44, light, 0.8) +
    flat("M-5-58h10v18l15 28q1 5-5 5h-30q-6 0-5-5l15-28z", "#cfe5df", 1.6) +
    fill("M-9-30h18l10 19-4 3h-30l-4-3z", shade(light, 0.2)) +
    fill(oval(2, -66, 3.5) + oval(-4, -77, 2.5) + oval(4, -88, 4) + oval(-4, -18, 2), tint(light)),
  bottle: (solid) =>
    solid("M-4-56h8v16l8 8V10h-24v-42l8-8z", "#2f7d52", fill("M-12-28h24v15h-24z", BONE), 4),
  syringe: () =>
    line("M0-52v-26", 1.4, STEEL) +
    flat("M-6-52H6v38H-6z", "#cfe5df") +
    fill("M-4-38h8v22h-8z", BLOOD) +
    flat("M-11-15h22v4h-22zM-7-55H7v4H-7z", STEEL),
  cross: (solid) =>
    glow(0, -44, 36, FLAME, 0.5) + solid("M-4 16V-40h-15v-9h15v-17h8v17h15v9H4V16z", BRASS, "", 2),
  key: (solid) =>
    solid("M-2.5 0V-62H17v6h-6v4h6v6H2.5V0z", BRASS, "", 1) + line(oval(0, 16, 8), 4, BRASS),
  brush: (solid) =>
    solid("M-2 24L-3-44h6L2 24z", WOOD, "", 1) +
    flat("M-4-52h8v9h-8z", STEEL) +
    flat("M-4-52Q-10-64 3-78Q9-60 4-52z", BLOOD),
  telescope: (solid) =>
    solid(
      "M-4 18V-16h-2v-26h-3v-32H9v32H6v26H4V18z",
      BRASS,
      line("M-9-68H9M-9-42H9M-6-16H6", 1.6),
      4,
    ),
  watch: (solid) =>
    line("M0 0V-16", 2, BRASS) +
    solid(oval(0, -32, 17), BRASS, flat(oval(0, -32, 12.5), BONE) + line("M0-41v9l6 4", 1.6), 3),
  bell: (solid) =>
    solid("M-3 10v-26C-20-18-12-40-21-52h42C12-40 20-18 3-16v26z", BRASS, line("M-18-46h36"), 6) +
    flat(oval(3, -55, 4), BRASS),
  "boxing-glove": (solid) =>
    solid(
      "M-12 0C-30-20-24-52 2-52C24-52 26-34 22-24Q30-12 14 0z",
      "#b3302a",
      line("M22-24Q8-30 6-14", 1.6) + line("M-14-34q2-10 12-12", 3, BONE, 0.6),
    ) + solid("M-14-2h29v16h-29z", BONE, line("M-4 0l8 6-8 6"), 4),
  snake: (solid) =>
    solid(
      tentacle({ x: 2, y: -56, heading: 90, length: 100, width: 11, wave: 55, curl: 100 }) +
        "M8-54Q8-72-8-68L-20-58Q-8-50 8-54z",
      "#7f9a3a",
      "",
      2,
    ) +
    fill(oval(-6, -62, 2), FLAME) +
    line("M-20-58l-8 3", 1.4, BLOOD),
  fish: (solid) =>
    solid(
      "M0-4C-20-24-16-52 0-68C16-52 20-24 0-4L12 22 0 16-12 22z",
      "#7fb0aa",
      line("M-12-44q12 8 24 0M0-38v26") + flat(oval(-2, -54, 3.5), FLAME),
      5,
    ),
  egg: (solid, light) =>
    glow(0, -28, 40, light) +
    solid("M0-52C20-50 26-6 0-6S-20-50 0-52z", BONE, line("M-14-30l8 5 5-8 7 7 8-5")),
  idol: (solid, light) =>
    glow(0, -34, 36, light, 0.5) +
    solid("M-8-24L-24-30-20-62-8-44H8L20-62 24-30 8-24z", "#4a4452", "", 2) +
    solid(
      "M-16-6v-9h4L-9-36C-18-62 18-62 9-36L12-15h4v9z",
      BRASS,
      line("M-6-38q-3 10 1 16M-2-38v20M2-38v20M6-38q3 10-1 16M-16-15h32", 1.4) +
        fill("M-9-47l8 4-6 2zM9-47l-8 4 6 2z"),
      3,
    ),
  drum: (solid) =>
    solid("M-22-40h44l-6 46h-32z", WOOD, line("M-20-36l8 38 10-38 10 38 10-38", 1.4, BONE)) +
    flat(oval(0, -40, 22, 7), BONE),
  net: (solid) => {
    const bag = "M-14-92Q-34-50-12-30Q16-46 22-96z";
    const mesh = times(9, (at) => `M-40 ${at * 9 - 126}l70 60M30 ${at * 9 - 126}l-70 60`);
    return (
      fill(bag, INK, 0.5) +
      within(bag, line(mesh, 0.8, BONE)) +
      shaft(solid, -88) +
      line(oval(4, -94, 19, 6), 3, WOOD)
    );
  },
  rifle: (solid) =>
    solid("M-5-20v-74l-3-10H6L3-94v74z", STEEL, "", 2) +
    line("M5-14q14 4 2 16", 2) +
    solid("M-4-70H7v54l2 12 12 34H-5V-4z", "#96622f", fill("M-6-26h16v18H-6z", BRASS), 3),
  axe: (solid) =>
    solid("M-3 18V-58h6V18z", WOOD, "", 1) +
    solid("M-22-46l18-8h10l14-6q6 12 0 24L6-44H-4z", STEEL, "", 3),
  telephone: (solid) =>
    line("M-17-18q-10 30 10 24", 1.4, BRASS) +
    solid("M-16 12q2-10 13-12v-38h7V0q11 2 13 12zM-21-38h8l2 22h-12z", "#3f3c4c", "", 3) +
    line("M-16-32H0", 2, BRASS) +
    solid(oval(2, -44, 11), BRASS, fill(oval(3, -44, 5)), 2),
  jar: (solid) =>
    solid(
      "M-9 12Q-28-22-9-36v-8l-4-5h26l-4 5v8Q28-22 9 12z",
      "#c2763e",
      line("M-20-24h40M-18-10h36", 3, "#24405e") + line("M-18-15l5-4 5 4 5-4 5 4 5-4 5 4 5-4", 1),
      7,
    ),
  teacup: (solid) =>
    line("M-6-28q-7-8 0-14t0-12M6-28q-7-8 0-14", 2, "#fff", 0.6) +
    line("M17-18q16-2 8 10l-12 4", 3, BONE) +
    solid(
      "M-28 2h56Q0 16-28 2zM-20-22h40Q20 2 0 3-20 2-20-22z",
      BONE,
      line("M-20-15h40", 3, "#3567a8"),
      5,
    ),
  ring: (solid, light) =>
    line(oval(0, -14, 18), 8) +
    line(oval(0, -14, 18), 5.5, BRASS) +
    glow(0, -38, 22, light) +
    solid("M-11-38l5-9H6l5 9L0-27z", light, "", 3),
  die: (solid) =>
    solid(
      "M0-48l24 12v28L0 6-24-8v-28z",
      BONE,
      line("M-24-36L0-23l24-13M0-23V6", 0.8) +
        line("M0-36h0M-18-26h0M-6-4h0M6-16h0M12-15h0M18-14h0", 4.4, BLOOD),
      6,
    ),
  feather: (solid) =>
    solid("M0 0Q-20-24 6-58q12 20 4 30l-5 2 5 2Q8-8 0 0z", "#56527a", "", 4) +
    line("M0 14Q-2-24 6-52", 1.2, BONE),
  lens: (solid, light) =>
    solid("M-3-16h6v32h-6z", WOOD, "", 1) +
    solid(oval(0, -34, 20), BRASS, "", 2) +
    flat(oval(0, -34, 16), shade(light, 0.3)) +
    line("M-11-36q1-8 9-10", 2, "#fff"),
  "tuning-fork": (solid, light) =>
    solid("M-2 14v-28q-9-2-9-12v-30h5v30q6 10 12 0v-30h5v30q0 10-9 12v28z", STEEL, "", 2) +
    line("M-17-54q-6 10 0 20M17-54q6 10 0 20", 1.5, light),
  rocket: (solid) =>
    line("M7-20v40", 2, BONE) +
    solid("M-7-10v-32h-4L0-60l11 18H7v32z", "#c8382c", line("M-8-22l16-6M-8-32l16-6", 3, BONE), 4) +
    place(0, -10, 1, 180, flame(0, 0.9)),
  sack: (solid) =>
    solid(
      "M-6-36l-7-12 13 3 13-3-7 12Q30-14 22 10H-22Q-30-14-6-36z",
      "#c2a872",
      line("M-8-35H8", 3, WOOD) + line("M-4-30l-6 14M4-30l4 12", 0.8),
      8,
    ),
  skis: (solid) =>
    [-14, 14]
      .map((turn) =>
        place(
          0,
          -16,
          1,
          turn,
          solid("M-3 32v-66l3-9 3 9v66z", "#c2763e", line("M-4 2h8M-4 8h8", 2), 2),
        ),
      )
      .join(""),
  umbrella: (solid) =>
    shaft(solid, -120) +
    solid("M0-122L12-40 4-46 0-34-4-46-12-40z", "#3a3548", line("M0-120v80"), 4),
};

export function prop(word: Prop, solid: Solid, skin: string, light: string) {
  const fingers = line("M-11-4H3M-11 2H3M-10 8H3", 1, INK, 0.7);
  const fist = solid(
    "M-9-10Q2-13 8-9Q15-2 12 10L14 16H-4Q-12 14-12 8V-6z",
    tint(skin, 0.12),
    fingers,
    2,
  );
  return PROPS[word](solid, light) + (word === "boxing-glove" ? "" : fist);
}
