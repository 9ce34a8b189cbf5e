/** Painted things, by the `icon` word that they stand for. Each fills about 120 square, round the origin. */

import { fill, flat, glow, line, oval, place, type Solid, times, within } from "../drawing/ink";
import { BLOOD, BONE, BRASS, INK, STEEL, shade, tint, WOOD } from "../drawing/palette";
import { coil, eyeball } from "../figures/anatomy";

const OAK = "#96622f";
const PAPER = "#e6d3a3";
const GUNMETAL = "#6a7484";
const etched = (d: string, width = 1.4) => line(d, width, INK, 0.6);
const shine = (d: string) => line(d, 2.4, "#fff", 0.6);
const cord = (d: string, width: number, colour: string) =>
  line(d, width + 2.4) + line(d, width, colour);
const ring = (count: number, marks: string) =>
  times(count, (at) => place(0, 0, 1, (at * 360) / count, marks));
const FLAME =
  "M0 56C-50 52-48 8-30-14-30 0-24 4-20 4-28-24-6-40 0-62 4-38 28-30 24-4 30-6 33-14 32-22 52 10 48 52 0 56z";
const spark = (x: number, y: number) =>
  glow(x, y, 30, "#ffb25c", 1) + place(x, y, 1, 10, ring(7, fill("M-2 0L0-13 2 0z", "#fff6cf")));
const revolver = (solid: Solid) =>
  place(
    0,
    2,
    1,
    -14,
    cord("M-20 0q-2 20 14 16t8-18M-10 2l2 8", 2.4, GUNMETAL) +
      solid("M-42-8l20 4q-8 16-4 42-14 8-28 0 0-28 12-46z", OAK, fill(oval(-38, 18, 3), BRASS), 6) +
      solid("M-44-6l6-16-8-8 4-3 12 7h84l3-6h4v19H16V2h-38z", GUNMETAL, shine("M18-22h36"), 3) +
      solid("M-18-24H12v22h-30z", STEEL, etched("M-12-18H8M-12-8H8", 3), 3),
  );
const mask = (solid: Solid, colour: string, mouth: string) =>
  solid(
    "M-36-44Q0-56 36-44 46 30 0 54-46 30-36-44z",
    colour,
    fill(`M-28-14q10-14 22 2-12 6-22-2zM28-14Q18-28 6-12q12 6 22-2z${mouth}`) +
      etched("M2-10l5 20H-3M-28-28q12-8 22 0M28-28q-12-8-22 0"),
    10,
  );

export const OBJECTS: Record<string, (solid: Solid, light: string) => string> = {
  gun: revolver,
  pistol: revolver,
  eye: (solid, light) =>
    ring(16, fill("M-3-44L0-66 3-44z", light, 0.8)) +
    solid("M-66 0Q0-66 66 0 0 62-66 0z", "#7a5a6a", "", 5) +
    seen(
      "M-54 0Q0-46 54 0 0 44-54 0z",
      line("M-54 0l14-3 8 5 8-3M54 0l-14 4-8-6-8 2", 0.9, BLOOD) +
        flat(oval(0, -1, 21), shade(light, 0.35)) +
        glow(0, 6, 20, light, 1) +
        ring(18, etched("M0-12v-8", 0.6)) +
        fill(oval(0, -1, 7, 14)) +
        fill(oval(-8, -9, 4), "#fff") +
        line("M-54 0Q0-46 54 0", 12, INK, 0.3),
    ),
  coin: (solid) =>
    times(5, (at) =>
      solid(
        `M${12 + (at % 2) * 3} ${42 - at * 8}a22 7 0 0 1 44 0v7a22 7 0 0 1-44 0z`,
        BRASS,
        etched(`M${12 + (at % 2) * 3} ${42 - at * 8}a22 7 0 0 0 44 0`),
        3,
      ),
    ) +
    solid(
      oval(-14, 12, 42),
      "#e6b84c",
      etched(oval(-14, 12, 35)) +
        fill("M-30 38q8-8 4-16l-7-1 1-8-5-2 6-10q0-16 18-15T2 14q-4 10 6 22z", "#8a5c1c") +
        shine("M-48 0q6-18 22-24"),
      5,
    ),
  skull: (solid, light) =>
    solid("M-24 30h48l-4 20Q0 60-20 50z", BONE, etched("M-14 32v12M-5 32v13M5 32v13M14 32v12"), 5) +
    solid(
      "M-26 34l-2-12Q-46 18-40 0-54-54 0-54T40 0Q46 18 28 22l-2 12z",
      BONE,
      fill("M-32-6q12-12 26 2-2 18-16 16T-32-6zM32-6Q20-18 6-4q2 18 16 16T32-6zM0 8l7 15H-7z") +
        etched("M-16 26v8M-6 27v8M6 27v8M16 26v8M8-54l-4 12 8 6-4 10"),
      12,
    ) +
    glow(-18, 2, 10, light, 1) +
    glow(18, 2, 10, light, 1),
  heart: (solid) =>
    solid(
      "M0 52C-70 6-56-46-22-44Q-6-42 0-24 6-42 22-44C56-46 70 6 0 52z",
      "#c8303a",
      shine("M-40-16q2-16 16-18"),
      12,
    ),
  shield: (solid) =>
    solid(
      "M-46-44Q-20-42 0-56 20-42 46-44 52 30 0 58-52 30-46-44z",
      STEEL,
      flat("M-38-36Q-18-35 0-47 18-35 38-36 42 24 0 49-42 24-38-36z", "#8c2a26") +
        fill("M-39 8L0-22 39 8l-7 14L0-4-32 22z", BRASS) +
        fill("M0-60h60V60H0z", INK, 0.2),
      5,
    ),
  map: (solid) =>
    solid(
      "M-58-36l38-8 38 8 40-8v80l-40 8-38-8-38 8z",
      PAPER,
      fill("M-60 6q20-14 30 2t30 6 20 20l-80 20z", "#6aa0a0") +
        fill("M-20-44l38 8v80l-38-8z", INK, 0.16) +
        etched("M-44-16l7-11 7 11M-34-18l6-8 7 10") +
        line("M-36-4h4m6 0l4-2m5-3l4-3m6-2h4m6 2l3 3m4 5l3 3M28 2l14 14M42 2L28 16", 2.6, BLOOD),
      3,
    ),
  scroll: (solid) =>
    solid(
      "M-36-44h74q-8 44 2 88h-74q-8-44-2-88z",
      PAPER,
      etched("M-24-24h46M-25-14h30m6 0h12M-25-4h48M-25 6h14m6 0h22M-24 16h26", 2),
      6,
    ) +
    solid(
      "M-46-54h84q10 7 0 15h-84q-8-7 0-15zM-38 38h84q10 7 0 15h-84q-8-7 0-15z",
      shade(PAPER, 0.15),
      "",
      2,
    ) +
    flat("M16 26l-4 22 8-4 6 6 0-24z", BLOOD) +
    solid(oval(21, 25, 9), "#c8303a", "", 2),
  book: (solid, light) =>
    glow(0, -10, 60, light, 0.7) +
    solid("M-66-26H66l2 68H8q-8 6-16 0h-60z", "#6e1f26", "", 3) +
    solid(
      "M0-28Q-24-46-58-34l-4 68Q-26 24 0 38 26 24 62 34l-4-68Q24-46 0-28z",
      PAPER,
      etched("M0-28v66") +
        etched(
          times(6, (at) => `M-50 ${at * 8 - 24}q22-7 42 3`),
          1.6,
        ) +
        line(`${oval(30, -3, 19)}M30-22l11 34-29-21h36L19 12z`, 1.4, BLOOD),
      5,
    ) +
    flat("M2 36v20l4-4 4 4V34z", BLOOD),
  gem: (solid, light) =>
    glow(0, 0, 66, light, 0.8) +
    solid(
      "M-52-14l22-28h60l22 28L0 52z",
      shade(light, 0.25),
      fill("M-30-42l12 28L0-42l18 28 12-28zM-18-14L0 52l18-66z", "#fff", 0.4) +
        etched("M-52-14H52M-30-42l12 28L0 52l18-66 12-28", 1),
      6,
    ),
  amulet: (solid, light) =>
    cord("M0-20C-50-50-40-70-30-76M0-20C50-50 40-70 30-76", 2, BRASS) +
    place(
      0,
      16,
      1,
      0,
      ring(12, flat("M-6-30L0-44 6-30z", BRASS)) +
        solid(oval(0, 0, 33), BRASS, etched(oval(0, 0, 27)), 5) +
        eyeball(0, 0, 17, light),
    ),
  clock: (solid) =>
    cord(`${oval(0, -54, 8)}M8-56q50-10 50 40`, 2.6, BRASS) +
    flat("M-6-48H6v12H-6z", BRASS) +
    place(
      0,
      8,
      1,
      0,
      solid(oval(0, 0, 47), BRASS, "", 5) +
        flat(oval(0, 0, 38), BONE) +
        ring(12, line("M0-34v6", 2)) +
        line("M-3-27L0 0l-15-13", 3) +
        fill(oval(0, 0, 4), BLOOD) +
        etched("M36-10L20 2l4 10-12 14M20 2l-8 2", 0.8),
    ),
  hourglass: (solid, light) =>
    flat("M-26-46Q-28-14-4 0-28 14-26 46h52Q28 14 4 0 28-14 26-46z", shade(light, 0.55)) +
    fill("M-21-22h42Q14-8 1 0v28l22 18h-46L-1 28V0Q-14-8-21-22z", "#f0cf7a") +
    shine("M-20-40q0 10 3 16") +
    cord("M-34-46v92M34-46v92", 4, BRASS) +
    solid("M-42-56h84v11h-84zM-42 45h84v11h-84z", OAK, "", 3),
  chain: () =>
    place(
      0,
      0,
      1,
      -32,
      times(
        4,
        (at) =>
          cord(oval(at * 44 - 66, 0, 17, 12), 6, STEEL) + shine(`M${at * 44 - 76}-9q8-5 16-3`),
      ) + times(3, (at) => cord(`M${at * 44 - 56} 0h24`, 7, GUNMETAL)),
    ),
  rope: () =>
    times(5, (at) => {
      const turn = oval(at * 3 - 6, at * 2 - 4, 36 + (at % 2) * 7, 42 - at * 2);
      return `${cord(turn, 7, "#c2a068")}<g stroke-dasharray="1 5" stroke-linecap="butt">${line(turn, 7, INK, 0.5)}</g>`;
    }) + cord("M-10-50l4 20M-2-51l3 20M6-50l2 20M10-34q40 40 44 88", 6, "#a88650"),
  "medical-bag": (solid) =>
    cord("M-20-24q0-24 20-24t20 24", 6, WOOD) +
    solid(
      "M-44-26h88Q62 10 56 50H-56Q-62 10-44-26z",
      "#7a4226",
      etched("M-50-12H50M-36-12v62M36-12v62") +
        flat(oval(0, 20, 19), BONE) +
        fill("M-4 7h8v9h9v8H4v9h-8v-9h-9v-8h9z", BLOOD),
      12,
    ) +
    flat("M-46-29h92v6H6v14H-6v-14h-40z", BRASS),
  chest: (solid, light) =>
    solid("M-52-14l6-34q46-12 92 0l6 34z", shade(OAK, 0.3), "", 5) +
    glow(0, -6, 60, light, 1) +
    fill("M-46 0q20-18 46-14 28-6 46 14z", "#ffe388") +
    solid(
      "M-54-2H54l-4 54H-50z",
      OAK,
      etched("M-54 16H54M-54 34H54") +
        flat("M-42-2h9v56h-9zM33-2h9v56h-9zM-10-2h20v22L0 27l-10-7z", BRASS) +
        fill("M-3 17l1-8h4l1 8z"),
      10,
    ),
  crate: (solid) =>
    solid("M-50-26l22-22h78v76L28 52z", shade(OAK, 0.25), etched("M28-26l22-22M-38-37h78"), 4) +
    solid(
      "M-50-26h78v78h-78z",
      "#b0844a",
      flat("M-40-16h58v58h-58z", shade(OAK, 0.2)) +
        etched("M-26-16v58M-11-16v58M4-16v58") +
        flat("M-40 34l50-50h8v8l-50 50h-8z", "#b0844a"),
      4,
    ),
  mirror: (solid, light) =>
    place(
      0,
      0,
      1,
      16,
      solid("M-5 28l-3 32q8 8 16 0L5 28zM-10-54L0-68l10 14z", BRASS, "", 3) +
        solid(oval(0, -12, 36, 45), BRASS, "", 4) +
        flat(oval(0, -12, 28, 37), "#1a1830") +
        glow(0, -12, 32, light, 0.8) +
        fill("M-18 16q2-14 11-16-12-28 7-30 19 2 7 30 9 2 11 16Q0 32-18 16z") +
        line("M-6-17h2M4-17h2", 2.4, "#fff") +
        line("M24-30L10-22l3 10 13 4M10-22l-2-24", 0.8, "#fff", 0.7),
    ),
  moon: (solid, light) =>
    glow(0, 0, 76, light, 0.7) +
    solid(
      "M14-54A55 55 0 1 0 52 22 44 44 0 0 1 14-54z",
      "#f4e8b8",
      fill(oval(-32, 6, 7) + oval(-12, 34, 5) + oval(-26, -22, 4), INK, 0.18),
      6,
    ),
  sun: (solid) =>
    glow(0, 0, 80, "#ffb25c", 1) +
    ring(12, flat(coil(0, -28, -90, 38, 15, 26, 0), "#f09a34")) +
    solid(
      oval(0, 0, 34),
      "#ffd45e",
      etched("M-22-6q8 7 15 0M22-6Q14 1 7-6M-10 18q10-6 20 0M0-2v10", 2),
      6,
    ),
  door: (solid, light) =>
    solid(
      "M-44 56V-24q0-36 44-36t44 36v80z",
      "#8a8a88",
      etched("M-44 30h88M-44 4h88M-44-22h88M-30-50l12 16M30-50L18-34M0-60v14"),
      4,
    ) +
    flat("M-31 56V-22q0-26 31-26t31 26v78z", tint(light, 0.5)) +
    glow(10, 10, 60, light, 0.8) +
    fill(coil(24, 56, -96, 76, 12, 20, -340)) +
    solid(
      "M-31 56V-22q0-18 34-32V64z",
      OAK,
      etched("M-20-44V60M-9-50V62") + line("M-31-12L-8-16M-31 34l23 3", 4),
      4,
    ),
  sound: (solid, light) =>
    line("M-50-46q-14 22-4 48M-62-52q-18 28-6 62", 2.4, light, 0.8) +
    solid("M-26 28h66v28h-66z", OAK, etched("M-20 34h54v16h-54z"), 7) +
    flat(oval(6, 26, 32, 4), "#1c1a22") +
    solid("M-14-58Q6-26 30-18q18 10 8 40l-8-2Q36 0 22-4 0-8-32 8z", BRASS, "", 5) +
    place(
      -24,
      -25,
      1,
      15,
      solid(
        oval(0, 0, 18, 36),
        "#f0c860",
        ring(8, etched("M0 0v-36", 0.8)) + fill(oval(4, 0, 7, 13)),
        3,
      ),
    ),
  mask: (solid) => mask(solid, BONE, "M-14 28q14 6 28 0-14 10-28 0z"),
  masks: (solid) =>
    place(24, 8, 0.82, 18, mask(solid, "#7f8ab0", "M-16 36Q0 10 16 36 0 28-16 36z")) +
    place(-24, -4, 0.82, -16, mask(solid, BONE, "M-20 18q20 12 40 0Q0 54-20 18z")),
  fire: () =>
    glow(0, 10, 80, "#ff7a2c", 1) +
    flat(FLAME, "#e04a1e") +
    place(0, 15, 0.72, 0, fill(FLAME, "#ffa63c")) +
    place(0, 32, 0.4, 0, fill(FLAME, "#fff0b0")),
  bomb: (solid) =>
    cord("M20-28q10-26 30-18", 3, PAPER) +
    flat("M8-34l20 12-8 14-20-12z", BRASS) +
    solid(oval(-8, 14, 41), "#484c60", shine("M-38 6q4-18 22-23"), 12) +
    spark(50, -46),
  dynamite: (solid) =>
    place(
      0,
      6,
      1,
      28,
      cord("M0-44q-4-20-24-16", 2.4, PAPER) +
        [-17, 17, 0].map((x) => solid(`M${x - 9}-44h18v92h-18z`, "#c8382c", "", 5)).join("") +
        flat("M-27-24h54v8h-54zM-27 20h54v8h-54z", "#2c2630") +
        spark(-24, -60),
    ),
  bell: (solid) =>
    place(
      0,
      0,
      1,
      -12,
      cord(oval(0, -50, 8), 4, BRASS) +
        solid(oval(8, 44, 10), GUNMETAL, "", 3) +
        solid(
          "M-50 40Q-30 22-30-10-30-44 0-44T30-10Q30 22 50 40 0 52-50 40z",
          "#c2963e",
          etched("M-40 28Q0 38 40 28M-30-14Q0-8 30-14M14 46l-4-14 6-8-4-12") +
            shine("M-20-22q-2 26-8 42"),
          14,
        ),
    ),
  key: (solid) =>
    place(
      0,
      0,
      1,
      -36,
      solid("M-22-5h86v28h-8V13h-7v10h-9V5h-62z", BRASS, "", 2) +
        cord(oval(-38, -13, 10) + oval(-38, 13, 10) + oval(-54, 0, 10), 6, BRASS) +
        cord("M-18-8V8M-9-7V7", 4, tint(BRASS)),
    ),
  lock: (solid) =>
    cord("M-24-6v-20a24 24 0 0 1 48 0v20", 10, STEEL) +
    solid(
      "M-42-10h84v36Q38 56 0 58-38 56-42 26z",
      BRASS,
      fill(`${oval(0, 14, 8)}M-3 16h6l4 22H-7z${oval(-32, 0, 2)}${oval(32, 0, 2)}`),
      10,
    ),
  hammer: (solid) =>
    place(
      0,
      0,
      1,
      34,
      solid("M-6-40H6l3 106H-9z", OAK, etched("M-9 34l18-4M-9 42l18-4M-9 50l18-4"), 4) +
        solid(
          "M-38-56l10 3h56l10-3v36l-10-3h-56l-10 3z",
          STEEL,
          etched("M-28-53v30M28-53v30") + shine("M-22-47h36"),
          7,
        ),
    ),
  sword: (solid) =>
    place(
      0,
      0,
      1,
      42,
      solid("M-8 30v-92L0-80l8 18v92z", "#d0dade", etched("M0-64v92"), 5) +
        flat("M-4 36h8v26h-8z", WOOD) +
        solid(`M-28 24q28 10 56 0v9q-28 9-56 0z${oval(0, 66, 7)}`, BRASS, "", 2),
    ),
  anchor: (solid) =>
    place(
      0,
      0,
      1,
      12,
      cord(`${oval(0, -52, 8)}M0-44v94M-44 16Q-36 50 0 50T44 16`, 8, GUNMETAL) +
        solid("M-56 28l8-26 18 20zM56 28L48 2 30 22z", STEEL, "", 2) +
        solid("M-30-36h60v9h-60z", OAK, "", 2) +
        cord("M6-50Q40-20 0-6T10 28", 3, "#c2a068"),
    ),
  crown: (solid) =>
    solid(
      "M-44 36L-58-26l32 28L0-44 26 2l32-28-14 62Q0 48-44 36z",
      "#e6b84c",
      etched("M-48 22Q0 34 48 22"),
      10,
    ) +
    [
      [-58, -28],
      [0, -46],
      [58, -28],
      [0, 12],
    ]
      .map(([x = 0, y = 0]) => solid(oval(x, y, 7), y > 0 ? "#c8303a" : BONE, "", 2))
      .join(""),
  coffin: (solid, light) =>
    place(
      0,
      0,
      1,
      10,
      flat("M-12-58h32l16 32L22 58h-36L-28-26z", tint(light)) +
        glow(22, -10, 40, light, 0.7) +
        solid(
          "M-22-58h32l16 32L12 58h-36L-38-26z",
          OAK,
          etched("M-18-52H6l13 27L7 52h-26L-31-25z") + line("M-6-36V10M-18-22H6", 4, BRASS),
          8,
        ),
    ),
  medal: (solid) =>
    solid(
      "M-24-58h48v36L0-4-24-22z",
      "#38548c",
      fill("M-8-58H8V0H-8z", BONE) + fill("M-3-58h6V0h-6z", BLOOD),
      5,
    ) +
    place(
      0,
      24,
      1,
      0,
      ring(4, solid("M0 0L-15-32h30z", BRASS, "", 3)) + solid(oval(0, 0, 13), tint(BRASS), "", 3),
    ),
  tentacles: (solid, light) =>
    [
      [-34, -110, 100, -380],
      [34, -72, 104, 380],
      [0, -92, 140, -400],
    ]
      .map(([x = 0, heading = 0, length = 0, curl = 0]) =>
        solid(
          coil(x, 70, heading, length, 28, 22, curl),
          "#3f8a62",
          line(
            times(9, (at) => `M${x - 4 + Math.sin(at * 0.7) * 5} ${60 - at * 10}h0`),
            4,
            light,
            0.6,
          ),
          7,
        ),
      )
      .join(""),
  wave: (solid) =>
    solid(
      "M-66 52Q-60-44 8-48 50-46 54-10 34-30 16-14-4 20 66 52z",
      "#2f8f9c",
      line("M-50 52Q-44-26 10-34M-32 52Q-30-6-4-18M-12 52Q-18 24-8 6", 2, "#bff0ee", 0.6),
      8,
    ) +
    flat(
      times(8, (at) => coil(at * 11 - 30, -46 + (at - 3) ** 2 * 1.3, at * 16 - 50, 24, 11, 0, 200)),
      "#effcf8",
      0.6,
    ),
  sleep: (solid, light) =>
    times(3, (at) =>
      fill(
        coil(at * 26 - 34, 4, at * 22 - 104, 84, 15, 24, at % 2 ? -380 : 380),
        shade(light, 0.25),
      ),
    ) +
    solid("M-54 4q14-10 30 0v16h-30z", BONE, "", 2) +
    solid(oval(-36, -2, 10), "#e0b898", fill("M-50 8v-24h16q-8 10-4 24z", "#3a2a28"), 2) +
    solid(
      "M-56 18h30V0q22-10 40 2 22 4 30-6 10 2 10 20v22H-56z",
      "#5a78b8",
      fill("M-58 18h32V-6h10v46h-42z", BONE) + etched("M0 10q6 14 2 28M26 12q4 12 2 26"),
      5,
    ) +
    cord("M-60-22v76M58 0v54M-60 40H58", 4, BRASS),
  person: (solid, light) =>
    solid(
      "M-56 64q2-34 34-42l-4-14 10 2q-8-14-4-32h40q4 18-4 32l10-2-4 14q32 8 34 42z",
      "#3a3650",
      etched("M-22 22L0 52l22-30"),
      22,
    ) +
    solid(
      "M-46-18q10-8 22-8l4-26q20 8 40 0l4 26q12 0 22 8Q0-8-46-18z",
      "#4a4660",
      line("M-24-28h48", 6),
      8,
    ) +
    line("M-12-5h6M6-5h6", 2.6, light),
  star: (solid, light) =>
    glow(0, 0, 76, light, 1) +
    place(0, 0, 0.6, 45, ring(4, flat("M0-64L13-13 0 0-13-13z", BRASS))) +
    ring(4, solid("M0-64L13-13 0 0-13-13z", "#ffe9a6", fill("M0-64L13-13 0 0z", BRASS), 1)),
  wind: (_, light) =>
    cord(
      "M-64-12H18c34 0 30-40 4-36q-14 4-8 16M-54 6h96c28 0 24 36 0 32M-62 24H0c26 0 22 34-2 28",
      6,
      tint(light, 0.6),
    ),
  meteor: (solid) =>
    place(
      -4,
      4,
      1,
      48,
      glow(0, 20, 60, "#ff7a2c", 1) +
        place(0, -8, 1, 0, flat(FLAME, "#ff8a3c")) +
        place(0, 12, 0.7, 0, fill(FLAME, "#ffe388")) +
        solid(
          oval(0, 22, 22),
          "#6a5460",
          fill(oval(-8, 24, 5) + oval(8, 14, 4) + oval(6, 34, 3), INK, 0.5),
          6,
        ),
    ),
  tally: (solid) =>
    solid(
      "M-56-42H56v86H-56z",
      OAK,
      flat("M-48-34h96v70h-96z", "#232c30") +
        line(
          "M-38-26l1 22M-30-27v23M-22-26l-1 22M-14-27v22M-43-8l35-14M6-26v22M14-27l1 23M22-26v22M30-27v22M1-8l35-14M-38 6v22M-30 5l1 23M-22 6v22M-14 6q0 20 14 26",
          2,
          BONE,
        ),
      3,
    ),
  prayer: (solid, light) =>
    glow(0, -18, 70, light, 1) +
    place(
      0,
      -18,
      1,
      0,
      ring(16, line("M0-34v-18", 2, "#fff6cf")) + cord(oval(0, 0, 23), 4, STEEL),
    ) +
    solid(
      "M-9-58H9L7-25l31-2v18L7-11l3 71h-20l3-71-31 2v-18l31 2z",
      "#d0dade",
      fill(oval(0, -18, 5), BLOOD),
      4,
    ),
  footsteps: (solid) =>
    [
      [-22, 18, -12],
      [24, -16, 10],
    ]
      .map(([x = 0, y = 0, turn = 0]) =>
        place(
          x,
          y,
          1,
          turn,
          solid(
            "M-12 12C-24-20-12-42 2-42S22-16 11 12zM-12 20h23v12Q0 46-12 32z",
            "#b08a5c",
            etched("M-14-26h28M-16-16h32M-15-6h30M-13 4h26", 2.4),
            4,
          ),
        ),
      )
      .join(""),
};

function seen(d: string, marks: string) {
  return flat(d, BONE) + within(d, marks);
}
