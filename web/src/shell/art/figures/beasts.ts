/** Monsters of about a person's size. Those seen from the side face left. */

import { fill, flat, glow, line, mirrored, oval, scatter, times } from "../drawing/ink";
import { BONE, INK, shade, tint } from "../drawing/palette";
import { coil, creases, type Drawing, ember, limb, maw, scales, talons, wing } from "./anatomy";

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
  ember(41, 68, 3.6, light, 25);

export const fishMan: Drawing = ({ solid, hide, light }) => {
  const fin = "#a8523a";
  return (
    solid(
      "M62 52L66 18Q74 32 82 32L96 6Q100 26 108 28L130 10Q126 32 134 38L160 30Q148 48 152 58L178 62Q160 72 158 84L176 102 140 104z",
      fin,
      creases(
        "M66 18l12 36M96 6l-2 44M130 10l-18 44M160 30l-34 32M178 62l-42 12M176 102l-38-14",
        1.8,
      ),
      3,
    ) +
    solid(
      limb("112 130 24, 84 152 15, 100 176 9, 92 190 8") +
        talons(92, 190, 182, 25, -20) +
        limb("70 80 17, 46 122 11, 24 128 8") +
        talons(24, 128, 175, 24, -80),
      shade(hide, 0.35),
      "",
      3,
    ) +
    solid(
      "M54 66Q80 30 122 46Q158 66 148 112L142 142Q118 152 102 136Q98 116 76 108z",
      hide,
      scales(70, 40, 11, 15) +
        fill("M70 100Q104 98 114 118L116 150H70z", tint(hide, 0.4)) +
        creases("M84 110l22-4M92 118l20-4M98 126l16-3"),
      11,
    ) +
    solid(
      limb("134 128 29, 128 158 17, 158 172 10, 152 191 9") + talons(152, 190, 182, 28, -20),
      hide,
      scales(110, 114, 7, 9),
      5,
    ) +
    solid("M116 100l26 4-10 8 8 12-14-2 2 16-18-10z", fin, "", 2) +
    solid(
      limb("106 72 28, 116 110 16, 82 150 10") + talons(82, 150, 135, 36, -70),
      hide,
      scales(90, 60, 5, 9),
      5,
    ) +
    solid(
      "M72 54l32-16q-8 14-2 20l12 6q-12 4-12 10l6 18-34-8z",
      fin,
      creases("M76 62l28-24M78 66l36-2M78 72l30 20"),
      2,
    ) +
    solid(
      "M10 70Q26 42 58 42Q88 46 86 76Q82 104 52 110L16 108 12 98 44 88z",
      tint(hide, 0.12),
      scales(40, 42, 6, 2) + creases("M72 66q6 12-2 28M78 64q6 12 0 26M20 66l3-2", 1.8),
      6,
    ) +
    maw(36, 88, 54, 31, 8) +
    fill(oval(52, 61, 10.5)) +
    glow(52, 61, 19, "#ffe388", 0.7) +
    fill(oval(52, 62, 7.5), "#ece6a8") +
    fill(oval(51, 62, 2.4)) +
    fill("M42 62L62 54Q52 44 42 62z") +
    line("M20 108v14M34 110v8", 1, light, 0.8)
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
  maw(100, 122, 84, 44) +
  glow(100, 70, 46, light, 0.5) +
  mirrored(
    times(5, (at) =>
      solid(
        coil(
          86 + at * 3,
          58 + at * 2,
          150 - at * 14,
          52 + (at % 2) * 22,
          10,
          at % 2 ? 26 : -20,
          at % 2 ? -300 : 300,
        ),
        "#c2486c",
        "",
        2,
      ),
    ),
  );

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
      ember(89, 129, 6, "#ff4a2e", 30) +
        ember(78, 119, 3.6, "#ff4a2e", 40) +
        ember(93, 116, 3.6, "#ff4a2e", 30) +
        ember(85, 109, 2.6, "#ff4a2e", 40),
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
    limb("146 188 22, 162 150 22, 182 158 16, 188 190 12"),
    shade(hide, 0.3),
    creases("M140 180h60M146 166h60M170 140l4 30"),
    5,
  ) +
  solid(
    limb("72 60 56, 122 56 54, 134 104 50, 98 146 48, 92 172 48"),
    hide,
    creases(
      "M96 22q10 30-2 64M124 24q2 34-18 58M152 46q-14 28-44 38M162 82q-24 14-54 6M156 120q-26 2-50-20M136 146q-26-4-44-28M122 164q-28 0-48-22M120 182q-26 6-54-8",
      2.4,
    ),
    13,
  ) +
  solid(limb("72 44 30, 42 24 20, 10 30 2") + limb("72 80 30, 52 108 20, 20 114 2"), hide, "", 4) +
  solid("M78 32Q50 30 14 32Q46 52 34 70Q50 84 24 112Q60 100 82 90Q92 60 78 32z", "#7c1c2c", "", 3) +
  maw(56, 66, 68, 44, 84) +
  times(3, (at) => fill(coil(56, 66, 150 + at * 22, 62, 4, 30, at % 2 ? 200 : -200), light)) +
  solid("M40 197l12-18 12 8 14-8 14 10 18-10 12 8 14-6 14 16z", "#4a4452", "", 3);

export const insect: Drawing = ({ solid, hide, light }) => {
  const legs = [
    "82 130 12, 40 130 9, 33 136 7, 20 194 1",
    "86 146 12, 62 152 9, 57 158 7, 62 196 1",
    "76 112 12, 36 108 8, 27 104 7, 3 150 1",
  ];
  const fur = times(26, (at) =>
    coil(
      100 + Math.cos(at * 0.242) * 30,
      116 + Math.sin(at * 0.242) * 38,
      at * 13.9,
      18 + scatter(at) * 12,
      12,
      0,
      Math.cos(at * 0.242) * 70,
    ),
  );
  return (
    mirrored(legs.map((leg) => solid(limb(leg), shade(hide, 0.3), "", 2)).join("")) +
    solid(
      fur + oval(100, 116, 36, 44),
      shade(hide, 0.4),
      creases(
        times(60, (at) => `M${60 + scatter(at) * 80} ${76 + at * 1.5}l${scatter(at) * 6 - 3} 9`),
      ),
      12,
    ) +
    mirrored(
      solid(limb("72 92 16, 38 86 10, 28 62 11"), hide, "", 3) +
        solid(
          "M28 70C0 58 4 20 34 2L24 20l5 2-5 7 6 2-3 7 5 6 5-7-3-5 6-2-1-6 7-8C58 40 48 64 28 70z",
          hide,
          "",
          4,
        ),
    ) +
    solid(
      "M100 40L110 46 128 30 126 58Q132 80 112 98H88Q68 80 74 58L72 30 90 46z",
      hide,
      mirrored(fill("M74 62l24 14-4 10-16-6z")),
      8,
    ) +
    mirrored(solid(limb("84 90 10, 76 112 7, 92 130 1"), BONE, "", 2)) +
    solid(
      coil(100, 88, 90, 96, 14, 16, 260),
      tint(hide, 0.2),
      creases(times(12, (at) => `M80 ${92 + at * 6}h44`)),
      3,
    ) +
    ember(100, 58, 6, light, 90) +
    mirrored(ember(86, 76, 6.5, light, 32))
  );
};
