/** Elder Ones, Great Old Ones and their kin. */

import { fill, flat, glow, line, mirrored, oval, place, scatter, times } from "../drawing/ink";
import { BONE, INK, mix, shade, tint } from "../drawing/palette";
import {
  coil,
  creases,
  type Drawing,
  ember,
  eyeball,
  limb,
  type Model,
  maw,
  scales,
  talons,
  wing,
} from "./anatomy";

const PRISM = ["#ff7ac8", "#b18cff", "#6fe3ff", "#b9ff8a", "#ffe388"];

function squidHead({ solid, hide, art }: Model) {
  const shut = art.stage === 1;
  const feelers = [
    [80, 72, 128, 62, 300],
    [86, 78, 106, 78, 330],
    [95, 80, 94, 92, -300],
  ] as const;
  return (
    mirrored(
      feelers
        .map(([x, y, heading, length, curl]) =>
          solid(coil(x, y, heading, length, 12, 18, curl), tint(hide, 0.1), "", 3),
        )
        .join(""),
    ) +
    solid(
      "M100 10C128 10 136 36 127 56L125 72Q114 86 100 88Q86 86 75 72L73 56C64 36 72 10 100 10z",
      tint(hide, 0.1),
      mirrored(
        creases("M92 14q-8 18 2 36M82 20q-7 14 0 26M92 72l-3 14M84 72l-4 8") +
          fill("M72 48Q86 50 98 62L94 70Q78 70 72 48z", INK, 0.85),
      ) + creases("M100 12v44"),
      10,
    ) +
    mirrored(shut ? line("M78 58q6 7 15 7", 1.4, "#ffd45e") : ember(86, 61, 7, "#ffd45e", 28))
  );
}

export const sleeper: Drawing = (model) => {
  const { solid, hide, art } = model;
  const risen = (art.stage ?? 3) > 2;
  const arm = risen
    ? limb("64 90 32, 34 128 21, 24 102 14") + talons(24, 102, -95, 30)
    : limb("64 90 32, 40 132 21, 48 168 14") + talons(48, 168, 90, 28);
  return (
    mirrored(art.stage === 1 ? "" : place(-2, -2, 1, 0, wing(model))) +
    mirrored(
      solid(
        limb("80 152 38, 58 164 28, 66 188 19") + talons(64, 186, 140, 20, -40),
        shade(hide, 0.3),
      ),
    ) +
    solid(
      "M56 78Q100 52 144 78Q146 116 132 132Q140 170 100 178Q60 170 68 132Q54 116 56 78z",
      shade(hide, 0.15),
      scales(52, 76, 12, 14) + glow(100, 104, 52, INK, 0.9),
      14,
    ) +
    mirrored(solid(arm, hide, scales(20, 76, 8, 6), 7)) +
    squidHead(model)
  );
};

export const spawn: Drawing = (model) =>
  mirrored(place(22, 4, 0.78, 0, wing(model))) +
  mirrored(
    model.solid(
      times(3, (at) =>
        coil(88, 140 + at * 10, 186 - at * 22, 104 - at * 22, 24, 24, at % 2 ? -330 : 360),
      ),
      shade(model.hide, 0.2),
      "",
      6,
    ),
  ) +
  model.solid(oval(100, 134, 32, 42), model.hide, scales(66, 96, 9, 12)) +
  mirrored(
    model.solid(
      limb("74 112 18, 46 122 11, 32 106 8") + talons(32, 106, -125, 22),
      model.hide,
      "",
      4,
    ),
  ) +
  place(-10, 22, 1.1, 0, squidHead({ ...model, hide: mix(model.hide, "#b7c25a", 0.45) }));

const waves = ({ solid }: Model) =>
  solid(
    `M4 196Q6 180 12 170${"q4 14 22 14q12-2 13-16".repeat(5)}L196 196z`,
    "#1c5a70",
    line(`M12 172${"q4 14 22 14q12-2 13-16".repeat(5)}`, 2, BONE, 0.7),
    2,
  );

export const leviathan: Drawing = (model) => {
  const { solid, hide, light } = model;
  return (
    mirrored(
      solid(
        "M96 34L86 4 76 30 54 12 56 42 26 36 42 62 18 74 56 88z",
        shade(light, 0.45),
        creases("M86 4l6 44M54 12l22 44M26 36l42 28M18 74l46 2"),
        3,
      ),
    ) +
    solid("M46 104Q100 60 154 104L140 188H60z", shade(hide, 0.2), scales(44, 96, 14, 13), 18) +
    mirrored(
      solid(
        limb("54 112 32, 24 146 21, 18 118 14") + talons(18, 118, -85, 28),
        hide,
        scales(6, 100, 8, 8),
        6,
      ),
    ) +
    solid(
      "M100 26Q140 28 148 72Q152 122 100 140Q48 122 52 72Q60 28 100 26z",
      hide,
      scales(66, 28, 9, 4) +
        mirrored(
          fill("M54 48l38 16-8 12-26-4z", INK, 0.7) + creases("M56 94q2 14 12 24M95 70v5", 2),
        ),
      14,
    ) +
    maw(100, 102, 84, 54) +
    mirrored(eyeball(72, 62, 9.5, light) + solid(coil(66, 116, 105, 60, 6, 26, 200), hide, "", 1)) +
    line("M100 44Q96 12 114 10", 2.5, tint(hide)) +
    glow(116, 13, 20, light, 1) +
    fill(oval(116, 13, 4.5), BONE) +
    waves(model)
  );
};

export const ooze: Drawing = ({ solid, hide, light }) => {
  const tar = shade(hide, 0.3);
  const eyes = [
    [84, 72, 14],
    [122, 62, 8],
    [140, 104, 11],
    [52, 112, 9],
    [108, 94, 6],
    [150, 150, 8],
    [42, 160, 7],
    [102, 46, 5],
    [64, 92, 4],
    [122, 172, 5],
    [164, 128, 4],
    [66, 174, 4],
  ] as const;
  return (
    solid(
      coil(56, 104, -130, 100, 26, 30, 330) +
        coil(140, 90, -52, 104, 24, -28, -350) +
        coil(160, 160, -30, 60, 18, 20, -300),
      tar,
      "",
      6,
    ) +
    solid(
      "M6 194Q8 180 24 176Q18 146 36 136Q28 96 58 82Q56 46 84 40Q104 18 126 42Q150 48 148 78Q174 92 168 118Q186 140 174 172Q194 178 194 194z",
      tar,
      times(22, (at) => {
        const [x, y, size] = [30 + scatter(at) * 140, 44 + at * 6.5, 6 + scatter(at + 9) * 11];
        return (
          line(`M${x - size} ${y}a${size} ${size} 0 0 0 ${size * 2} 0`, 1.4, INK, 0.6) +
          line(`M${x - size * 0.7} ${y - 3}q2-7 9-8`, 1.6, light, 0.45)
        );
      }),
      16,
    ) +
    maw(96, 134, 70, 44, -8) +
    maw(152, 176, 24, 14, 20) +
    eyes.map(([x, y, size]) => eyeball(x, y, size, light)).join("")
  );
};

export const spheres: Drawing = ({ solid, hide, light }) =>
  glow(100, 100, 100, light, 0.5) +
  solid(
    times(9, (at) => coil(100, 100, at * 40, 128, 18, 22, 330)),
    shade(hide, 0.4),
    "",
    3,
  ) +
  times(24, (at) => {
    const [reach, size] = [76 - at * 1.9, 9 + scatter(at) * 9 + at / 3];
    const [x, y] = [
      Math.round(100 + Math.cos(at * 2.4) * reach),
      Math.round(100 + Math.sin(at * 2.4) * reach),
    ];
    const colour = mix(hide, PRISM[at % 5] ?? light, 0.45);
    return (
      solid(
        oval(x, y, Math.round(size)),
        colour,
        glow(x - size / 3, y - size / 3, size * 0.7, BONE, 0.8),
        size / 2,
      ) + (at % 3 ? "" : eyeball(x, y, size * 0.45, light))
    );
  }) +
  solid(oval(100, 100, 31), hide) +
  glow(100, 100, 44, light) +
  flat("M72 100Q100 68 128 100Q100 132 72 100z", "#ffe9a6", 2.4) +
  fill(`${oval(100, 95, 7)}M97 98h6l4 14H93z`);

export const chaos: Drawing = ({ solid, hide, light }) =>
  glow(100, 100, 100, light, 0.7) +
  times(14, (at) =>
    solid(
      coil(
        100 + Math.cos(at * 0.449) * 30,
        100 + Math.sin(at * 0.449) * 30,
        at * 25.7 + 24,
        at % 2 ? 96 : 76,
        25,
        20,
        300,
      ),
      shade(hide, at % 2 ? 0.5 : 0.15),
      "",
      5,
    ),
  ) +
  solid(
    times(11, (at) =>
      oval(
        Math.round(100 + Math.cos(at * 0.571) * 34),
        Math.round(100 + Math.sin(at * 0.571) * 34),
        17,
      ),
    ) + oval(100, 100, 36),
    shade(hide, 0.4),
    line(
      times(
        11,
        (at) => `M100 100l${Math.cos(at * 0.571 + 0.3) * 56} ${Math.sin(at * 0.571 + 0.3) * 56}`,
      ),
      1.4,
      light,
    ),
  ) +
  times(11, (at) =>
    at % 2
      ? eyeball(100 + Math.cos(at * 0.571) * 41, 100 + Math.sin(at * 0.571) * 41, 5, BONE)
      : maw(100 + Math.cos(at * 0.571) * 41, 100 + Math.sin(at * 0.571) * 41, 18, 11, at * 33 + 90),
  ) +
  fill(oval(100, 100, 30)) +
  glow(100, 100, 28, light, 1) +
  fill(oval(100, 100, 7), "#fff") +
  times(14, (at) =>
    place(100, 100, 1, at * 25.7, flat(`M-5-30L3 ${at % 2 ? -12 : -19}L5-30z`, BONE, 0.8)),
  );

export const tree: Drawing = ({ solid, hide, light }) => {
  const bark = shade(hide, 0.25);
  const leg = (joints: string, x: number) =>
    solid(limb(joints), bark, "", 6) +
    solid(`M${x - 8} 182h16l4 14h-10l-2-6-2 6h-10z`, "#3a3548", "", 2);
  return (
    times(9, (at) =>
      solid(
        coil(
          72 + at * 7,
          92,
          -162 + at * 18,
          112 + (at % 2) * 12,
          19,
          at % 2 ? 24 : -24,
          at < 4 ? 330 : -330,
        ),
        shade(hide, at % 2 ? 0.5 : 0.2),
        "",
        4,
      ),
    ) +
    mirrored(
      leg("66 130 26, 30 146 17, 26 184 11", 26) + leg("84 144 28, 64 162 17, 74 184 12", 74),
    ) +
    solid(
      "M62 78Q100 58 138 78Q160 112 144 146Q100 172 56 146Q40 112 62 78z",
      bark,
      creases(times(12, (at) => `M${54 + at * 8} 70q-8 22 0 44t-2 50`)),
      16,
    ) +
    maw(66, 122, 34, 18, 70) +
    maw(135, 120, 34, 18, -66) +
    maw(100, 147, 42, 19) +
    mirrored(
      solid(
        limb("92 84 12, 76 62 11, 56 66 8, 56 86 5, 68 88 1"),
        "#b9a67e",
        creases("M84 64l-6 10M72 56v12M60 58l4 12M50 72l12 2"),
        3,
      ),
    ) +
    solid(
      "M100 76Q120 78 119 96L110 110 106 132H94L90 110 81 96Q80 78 100 76z",
      BONE,
      mirrored(fill("M83 92l14 8-4 7-8-4zM96 120l3-2v9z")) + creases("M100 78v20"),
      6,
    ) +
    mirrored(ember(90, 99, 4, light, 30))
  );
};

/** A light that pours upward from a well, and at first is only a stone. */
export const radiance: Drawing = ({ solid, hide, light, art }) => {
  const stone = "#6d6a78";
  if (art.stage === 1)
    return (
      glow(100, 130, 92, light, 0.9) +
      times(5, (at) =>
        fill(
          coil(72 + at * 14, 130, -110 + at * 10, 110, 12, 26, at % 2 ? 260 : -260),
          PRISM[at],
          0.7,
        ),
      ) +
      solid(
        "M44 186L38 146 62 108 108 94 148 116 164 160 152 188z",
        stone,
        line("M104 96L92 128l16 20-10 38M92 128L56 140M108 148l40-12", 8, hide) +
          line("M104 96L92 128l16 20-10 38M92 128L56 140M108 148l40-12", 3, "#fff0fa"),
        22,
      ) +
      solid("M12 196l22-20 18 10 26-6 24 8 26-8 20 4 18-8 22 20z", "#3a3548")
    );
  const ribbon = (at: number, width: number) =>
    coil(
      88 + at * 2.4,
      168,
      -122 + at * 6.4,
      150 + (5 - Math.abs(at - 5)) * 9,
      width,
      at < 5 ? -30 : 30,
      at < 5 ? -330 : 330,
    );
  const scream =
    "M78 62q14 2 18 20q-20 2-18-20zM122 62q-14 2-18 20q20 2 18-20zM100 92q13 8 8 30q-4 20-8 26q-4-6-8-26q-5-22 8-30z";
  return (
    glow(100, 92, 100, hide, 1) +
    times(
      11,
      (at) =>
        fill(ribbon(at, 30), mix(PRISM[at % 5] ?? light, hide, 0.3), 0.8) +
        fill(ribbon(at, 7), "#fff", 0.55),
    ) +
    glow(100, 88, 58, light, 1) +
    fill(
      "M100 34Q134 36 132 76Q126 100 116 112L108 166H92L84 112Q74 100 68 76Q66 36 100 34z",
      "#fff0fa",
      0.7,
    ) +
    fill(scream, shade(hide, 0.85)) +
    fill(oval(88, 75, 2) + oval(112, 75, 2), "#fff") +
    solid(
      "M58 164Q100 176 142 164L146 194Q100 200 54 194z",
      stone,
      creases(
        "M56 180q44 10 88 0M76 168v14M100 170v14M124 168v14M66 184v10M88 186v10M112 186v10M134 184v10",
      ),
      18,
    )
  );
};
