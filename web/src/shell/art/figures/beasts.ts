/** Monsters of about a person's size. Those seen from the side face left. */

import { fill, flat, glow, line, mirrored, oval, scatter, times } from "../drawing/ink";
import { BONE, INK, shade, tint } from "../drawing/palette";
import {
  coil,
  creases,
  type Drawing,
  ember,
  eyeball,
  limb,
  maw,
  scales,
  talons,
  wing,
} from "./anatomy";

const spikes = (path: [x: number, y: number, heading: number][], length: number, width = 9) =>
  path.map(([x, y, heading]) => coil(x, y, heading, length, width, 0, 40)).join("");

export const ghoul: Drawing = ({ solid, hide, light }) =>
  solid(
    limb("140 122 24, 116 150 14, 142 172 8, 124 192 7") +
      limb("84 76 16, 52 122 10, 30 128 8") +
      talons(30, 128, 170, 26, -80),
    shade(hide, 0.35),
    "",
    3,
  ) +
  solid(
    spikes(
      [
        [92, 44, -90],
        [108, 42, -70],
        [124, 48, -52],
        [138, 60, -36],
        [148, 76, -20],
      ],
      17,
    ),
    BONE,
    "",
    2,
  ) +
  solid(
    "M62 66Q80 32 118 42Q160 60 160 124L136 136Q130 110 110 110Q76 108 62 66z",
    hide,
    creases("M112 66q10 18-2 40M122 68q10 18-2 40M132 76q8 14-2 34M140 88q4 12-2 24", 2.2),
    13,
  ) +
  solid(
    limb("150 120 30, 134 150 17, 172 168 9, 164 191 8") + talons(164, 190, 185, 20, -30),
    hide,
    "",
    6,
  ) +
  solid(
    limb("96 72 27, 104 104 15, 102 124 15, 76 166 9") + talons(76, 166, 120, 32, -70),
    hide,
    creases("M94 88q8 6 14 0"),
    6,
  ) +
  solid(
    "M70 52L98 22 86 62Q88 84 70 96L46 114 34 106 46 90 22 84 20 72 38 62Q40 48 50 46L52 22 62 46z",
    tint(hide, 0.15),
    fill("M76 54l16-22-10 30zM36 64l14 4 22-10-4 14-18 4z", INK, 0.75) +
      creases("M30 74l8-4M34 78l8-4M72 78q-2 10-10 16"),
    7,
  ) +
  maw(46, 92, 42, 20, -8) +
  fill("M20 72l8-2-4 9z") +
  ember(59, 67, 6, light, -22) +
  ember(41, 68, 3.6, light, 25) +
  line("M20 190l30-8", 4, BONE) +
  fill(oval(19, 188, 3.5) + oval(21, 193, 3.5) + oval(50, 179, 3.5) + oval(52, 184, 3.5), BONE);

export const fishMan: Drawing = ({ solid, hide, light }) => {
  const fin = "#c8663e";
  return (
    solid(
      "M66 34L68 8 82 22 94 2 102 22 122 8 120 32 146 26 134 48 162 52 142 66 166 82 140 90z",
      fin,
      creases("M68 8l10 36M94 2l-2 40M122 8l-16 40M146 26l-30 28M162 52l-40 12M166 82l-40-6"),
      3,
    ) +
    solid(
      limb("90 132 26, 66 156 16, 78 184 10") + limb("122 132 28, 142 156 17, 132 184 10"),
      shade(hide, 0.2),
      scales(50, 136, 13, 6),
      6,
    ) +
    solid(
      "M72 180L44 195l16-2 6 3 8-3 12 2-2-14zM126 180l-8 15 12-2 8 3 8-3 16 2-24-15z",
      hide,
      "",
      2,
    ) +
    solid(
      "M60 66Q84 28 122 44Q154 66 136 112L132 142Q104 154 80 140Q62 110 60 66z",
      hide,
      scales(96, 48, 7, 14) +
        fill("M66 84Q100 80 110 104Q114 130 102 150H70z", tint(hide, 0.55)) +
        creases("M70 104q20 6 40 0M72 114q20 6 40 0M76 124q18 6 34 0M80 134q14 5 28 0"),
      14,
    ) +
    solid(limb("66 92 20, 40 116 13, 24 98 9") + talons(24, 98, -105, 27), hide, "", 4) +
    solid(
      limb("128 78 26, 160 104 15, 164 132 10") + talons(164, 132, 95, 29),
      hide,
      scales(120, 70, 6, 6),
      6,
    ) +
    solid(
      "M100 52l26-10-8 16 14 4-14 8 8 14-26-6z",
      fin,
      creases("M102 62l24-20M104 64l28-2M102 68l24 16"),
      2,
    ) +
    solid(
      "M42 62Q48 30 80 30Q110 34 108 66Q106 98 74 98Q44 94 42 62z",
      hide,
      creases("M96 66q4 8-2 18M101 62q5 10-1 22M62 52l1 3M68 52v3", 1.6),
      9,
    ) +
    maw(68, 77, 52, 25, 4) +
    eyeball(50, 48, 7.5, "#ffe388") +
    eyeball(86, 48, 10, "#ffe388") +
    line("M54 90v14M76 93v9", 1.2, light, 0.8)
  );
};

export const gauntFlyer: Drawing = (model) => {
  const { solid, hide, light } = model;
  const skin = shade(hide, 0.15);
  return (
    mirrored(wing({ ...model, hide: tint(hide, 0.15) })) +
    solid(
      `${limb("102 126 8, 128 160 6, 162 172 4, 176 148 3")}M168 150l12-20 4 24-8-5z`,
      skin,
      "",
      1,
    ) +
    mirrored(
      solid(
        limb("92 126 15, 74 152 10, 90 170 6, 86 186 5") +
          talons(86, 184, 95, 14) +
          limb("82 74 13, 60 100 8, 56 126 6") +
          talons(56, 126, 85, 28, -70),
        skin,
        "",
        3,
      ),
    ) +
    solid(
      "M76 68Q100 58 124 68Q118 96 107 110L112 130 100 138 88 130 93 110Q82 96 76 68z",
      skin,
      mirrored(creases("M98 80q-8 4-16-2M98 88q-8 4-14-1M98 96q-6 3-10 0")),
      8,
    ) +
    mirrored(solid(limb("90 38 9, 78 24 7, 82 10 4, 94 5 1"), tint(hide, 0.5), "", 2)) +
    solid(
      "M100 28Q116 28 114 48Q110 64 100 72Q90 64 86 48Q84 28 100 28z",
      skin,
      line("M92 44q0-9 7-10", 2.5, light, 0.8),
      11,
    )
  );
};

export const hound: Drawing = ({ solid, hide, light }) =>
  solid(
    limb("84 110 20, 60 146 10, 34 160 7, 28 174 6") +
      talons(28, 172, 120, 16) +
      limb("152 108 24, 136 146 11, 150 166 7, 138 192 7") +
      coil(168, 96, -50, 84, 10, 30, -200),
    shade(hide, 0.4),
    "",
    3,
  ) +
  solid(
    spikes(
      [
        [74, 66, -80],
        [88, 62, -70],
        [102, 64, -60],
        [118, 72, -56],
        [134, 80, -56],
        [150, 82, -50],
      ],
      27,
      14,
    ),
    shade(hide, 0.3),
    "",
    3,
  ) +
  solid(
    "M54 74Q84 50 116 70Q140 84 160 80Q182 88 174 116L150 118Q136 106 124 124Q96 146 70 122z",
    hide,
    creases("M106 86q8 20-2 44M116 88q7 16 0 34M126 92q5 10 1 22", 2.4) +
      line("M92 70l6 12-5 8M146 86l-4 10 6 6", 1.6, light),
    11,
  ) +
  solid(
    limb("162 104 30, 158 140 14, 184 162 8, 180 190 7") +
      talons(180, 190, 185, 15, -30) +
      limb("88 104 29, 96 144 13, 78 188 8") +
      talons(78, 189, 185, 19, -30),
    hide,
    "",
    6,
  ) +
  solid(
    "M56 60L80 34 76 70Q82 96 62 108L26 128 18 120 38 102 8 98 4 84 30 72 38 62 44 38z",
    hide,
    fill("M64 62l12-18-3 24zM28 76l30-8-6 14z", INK, 0.75) + creases("M16 86l6-4M22 88l6-5"),
    7,
  ) +
  maw(33, 105, 50, 24, -14) +
  fill("M4 84l9-3-4 11z") +
  ember(45, 77, 6, light, -22) +
  line("M24 122v18M34 118v10", 1.4, light);

export const toad: Drawing = ({ solid, hide, light }) =>
  mirrored(
    solid(
      limb("62 150 44, 24 132 26, 30 184 13") + talons(30, 188, 170, 22, -30),
      shade(hide, 0.25),
    ),
  ) +
  solid(
    "M100 40Q140 40 150 84Q178 150 140 184H60Q22 150 50 84Q60 40 100 40z",
    hide,
    creases("M60 134q40 22 80 0M58 150q42 22 84 0M66 166q34 16 68 0") +
      fill(
        times(26, (at) => oval(50 + scatter(at) * 100, 46 + scatter(at + 50) * 70, 1.5 + (at % 3))),
        INK,
        0.25,
      ),
    24,
  ) +
  mirrored(solid(limb("60 112 24, 52 150 16, 72 184 11") + talons(72, 184, 100, 15), hide, "", 5)) +
  maw(100, 106, 76, 28) +
  glow(100, 70, 46, light, 0.5) +
  times(11, (at) =>
    solid(
      coil(
        100 + Math.cos(at * 0.57) * 8,
        72 + Math.sin(at * 0.57) * 6,
        at * 32.7,
        44 + (at % 3) * 8,
        10,
        26,
        at % 2 ? 240 : -240,
      ),
      "#d9567e",
      "",
      2,
    ),
  ) +
  fill(oval(100, 72, 6));

export const spider: Drawing = ({ solid, hide, light }) => {
  const legs = [
    "84 104 11, 56 24 8, 50 22 7, 22 70 1",
    "80 112 11, 32 56 8, 26 58 7, 4 138 1",
    "80 122 11, 34 100 8, 28 104 7, 18 186 1",
    "84 132 12, 56 130 9, 50 138 8, 56 196 1",
  ];
  return (
    solid(
      oval(100, 70, 38, 46),
      hide,
      fill("M100 34l12 14-8 10 12 16-16 18-16-18 12-16-8-10z", light, 0.85) +
        creases(times(30, (at) => `M${64 + scatter(at) * 70} ${28 + at * 2.6}l1 6`)),
      16,
    ) +
    mirrored(legs.map((leg) => solid(limb(leg), tint(hide, 0.12), "", 3)).join("")) +
    mirrored(solid(limb("89 146 14, 85 164 9, 96 182 1"), BONE, "", 3)) +
    solid("M100 98Q132 100 128 130Q122 154 100 154T72 130Q68 100 100 98z", hide, "", 11) +
    maw(100, 145, 24, 12) +
    mirrored(
      eyeball(90, 126, 8, light) +
        eyeball(77, 118, 4.4, light) +
        eyeball(93, 110, 4, light) +
        eyeball(83, 108, 3, light),
    )
  );
};

export const serpent: Drawing = ({ solid, hide, light }) => {
  const skin = scales(0, 100, 25, 14);
  return (
    solid(limb("110 166 26, 168 156 22, 184 120 13, 170 96 7, 180 76 2"), shade(hide, 0.2), skin) +
    solid(limb("150 178 28, 96 182 28, 38 176 27, 34 152 24, 90 150 24"), hide, skin) +
    solid(
      "M100 10Q152 14 154 58Q150 92 116 116H84Q50 92 46 58Q48 14 100 10z",
      shade(hide, 0.2),
      mirrored(
        creases("M84 50L50 42M84 62L48 62M84 74L54 82M86 86L64 98") +
          flat(oval(63, 58, 6, 11), light) +
          fill(oval(63, 58, 2, 7)),
      ),
      10,
    ) +
    solid(
      limb("100 56 34, 96 104 30, 124 138 32, 112 164 31, 70 166 26"),
      hide,
      line("M100 60Q88 104 108 124T100 164", 16, tint(hide, 0.6)) +
        creases(times(11, (at) => `M76 ${84 + at * 7}q24 8 60-4`)),
      8,
    ) +
    solid(
      "M100 20Q122 20 126 40L118 58 110 88H90L82 58 74 40Q78 20 100 20z",
      hide,
      scales(80, 20, 5, 2) + mirrored(fill("M76 32l21 10-4 6-14-3z")),
      7,
    ) +
    flat("M84 54Q100 48 116 54L107 83H93z", "#3a0712") +
    mirrored(flat("M85 53l7-1-2 22z", BONE, 0.7) + ember(87, 41, 5.5, light, 24)) +
    line("M100 68v26l-5 9M100 94l5 9", 2.2, "#e0404a")
  );
};

export const lizard: Drawing = ({ solid, hide, light }) =>
  solid(
    spikes(
      [
        [78, 36, -60],
        [92, 50, -36],
        [100, 68, -30],
        [112, 86, -44],
        [128, 100, -56],
        [146, 114, -46],
        [158, 132, -20],
      ],
      34,
      17,
    ),
    light,
    "",
    5,
  ) +
  solid(
    limb("70 126 20, 40 140 13, 24 122 9") + talons(24, 122, -120, 21),
    shade(hide, 0.3),
    "",
    3,
  ) +
  solid(
    limb("66 50 38, 78 96 44, 112 140 62, 160 168 34, 188 146 16, 182 104 8, 192 80 1"),
    hide,
    scales(60, 40, 17, 21) +
      line("M52 70Q56 130 104 168", 17, tint(hide, 0.55)) +
      creases(times(9, (at) => `M${44 + at * at * 0.55} ${84 + at * 10.5}l18-8`)),
    12,
  ) +
  solid(
    limb("130 148 36, 106 166 20, 122 188 12") +
      talons(120, 189, 180, 23, -30) +
      limb("86 116 24, 78 156 15, 56 186 11") +
      talons(56, 187, 175, 23, -30),
    hide,
    "",
    6,
  ) +
  solid(
    times(4, (at) => coil(32 + at * 8, 74, 100, 38, 5, 26, 160)),
    light,
    "",
    1,
  ) +
  solid(
    "M84 42Q74 20 48 26L8 38 6 50 40 58 16 70 22 78Q70 82 84 62z",
    hide,
    scales(40, 26, 6, 3) + fill("M42 34l26-4-6 14H48z", INK, 0.7),
    7,
  ) +
  maw(34, 59, 54, 21, -2) +
  ember(55, 38, 6.5, "#ffe388", -14);

export const worm: Drawing = ({ solid, hide, light }) =>
  solid(
    limb("150 196 26, 166 152 24, 184 160 16, 190 194 12"),
    shade(hide, 0.3),
    creases("M140 180h60M146 166h60M170 140l4 30"),
  ) +
  solid(
    limb("80 60 66, 122 84 56, 112 138 54, 92 176 60, 92 192 66"),
    hide,
    creases(
      "M116 30q10 30-16 64M144 54q-10 34-44 42M152 96q-26 16-56 4M148 122q-30 8-58-10M138 148q-32 2-58-18M130 168q-34 4-62-16M128 186q-34 6-68-10",
      2,
    ),
    17,
  ) +
  solid(
    times(9, (at) =>
      coil(70 + Math.cos(at * 0.7) * 30, 62 + Math.sin(at * 0.7) * 32, at * 40, 34, 14, 14, 130),
    ),
    tint(hide, 0.2),
    "",
    3,
  ) +
  solid(oval(70, 62, 35, 38), hide) +
  flat(oval(68, 62, 27, 30), "#5c0f1e") +
  fill(oval(68, 62, 15, 17)) +
  glow(68, 62, 12, light) +
  fill(
    times(26, (at) => {
      const [ring, turn] = [at % 2 ? 1 : 0.6, at * 0.2417];
      return coil(
        68 + Math.cos(turn) * 27 * ring,
        62 + Math.sin(turn) * 30 * ring,
        turn * 57.3 + 180,
        12 * ring,
        7 * ring,
        0,
        0,
      );
    }),
    BONE,
  ) +
  solid("M40 196l12-18 12 8 14-8 14 10 18-10 12 8 14-6 14 16z", "#4a4452");

export const insect: Drawing = ({ solid, hide, light }) =>
  mirrored(
    [
      "82 130 13, 40 136 9, 34 142 8, 24 194 2",
      "86 146 13, 62 156 9, 58 162 8, 62 196 2",
      "76 112 13, 36 112 9, 28 108 8, 6 140 2",
    ]
      .map((leg) => solid(limb(leg), shade(hide, 0.25), "", 3))
      .join("") +
      solid(limb("74 92 18, 40 84 12, 30 58 13"), hide, "", 4) +
      solid("M30 68C2 58 6 20 28 6Q20 30 31 42Q42 34 42 16C58 36 52 62 30 68z", hide, "", 6),
  ) +
  solid(
    oval(100, 122, 42, 50),
    hide,
    creases(
      times(60, (at) => `M${60 + scatter(at) * 80} ${80 + at * 1.5}l${scatter(at) * 6 - 3} 9`),
    ),
    18,
  ) +
  solid(oval(100, 62, 28, 30), hide, creases("M100 32v10M82 38l5 9M118 38l-5 9"), 11) +
  mirrored(solid(coil(82, 76, 120, 44, 8, 20, 200), shade(hide, 0.2), "", 2)) +
  solid(
    limb("100 80 18, 98 112 13, 106 140 10, 96 156 12"),
    tint(hide, 0.35),
    creases(times(10, (at) => `M84 ${84 + at * 7}h32`)),
    4,
  ) +
  eyeball(100, 48, 7.5, light) +
  mirrored(eyeball(87, 65, 8, light));
