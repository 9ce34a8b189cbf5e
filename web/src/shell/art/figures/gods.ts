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

const PRISM = ["#e0389c", "#7a4be0", "#2fd0c0", "#b6f03c", "#a028c8"];

function squidHead({ solid, hide, art }: Model) {
  const feelers = [
    [76, 66, 140, 64, 340],
    [80, 72, 118, 84, -300],
    [86, 76, 104, 92, 330],
    [92, 78, 97, 70, -260],
    [97, 78, 92, 104, 200],
  ] as const;
  const drawn = feelers.map(([x, y, heading, length, curl], at) =>
    solid(coil(x, y, heading, length, 10, at % 2 ? 22 : -18, curl), tint(hide, 0.1), "", 2),
  );
  return (
    mirrored(drawn.slice(0, 2).join("")) +
    solid(
      "M100 6C124 6 134 28 126 48L130 56 122 74Q100 92 78 74L70 56 74 48C66 28 76 6 100 6z",
      tint(hide, 0.1),
      mirrored(
        creases(
          "M93 10q-8 18 4 42M83 16q-7 14 4 32M77 28q0 12 4 16M95 66l-2 16M88 70l-1 12M80 68l4 8",
        ) +
          fill("M70 50Q84 50 99 61L94 67Q78 70 70 50z") +
          line("M72 49Q86 49 97 58", 1.2, tint(hide, 0.5)),
      ) + creases("M100 8v48"),
      8,
    ) +
    mirrored(
      drawn.slice(2).join("") +
        glow(91, 76, 13, shade(hide, 0.25), 1) +
        glow(91, 76, 10, shade(hide, 0.25), 1),
    ) +
    mirrored(
      art.stage === 1 ? line("M80 59q5 5 12 5", 1, "#ffd45e") : ember(86, 60, 6, "#ffc23c", 24),
    )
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
        "M76 60L40 14Q42 40 34 44L8 42Q24 60 20 70L2 86Q24 88 30 100L70 104z",
        shade(light, 0.55),
        creases("M40 14l32 58M8 42l60 38M2 86l66 4", 2),
        3,
      ),
    ) +
    solid(
      "M30 112Q50 84 100 80Q150 84 170 112L146 188H54z",
      shade(hide, 0.2),
      scales(28, 84, 18, 15),
      14,
    ) +
    mirrored(
      solid(
        limb("44 112 32, 18 146 21, 36 160 14") + talons(36, 160, 50, 36),
        hide,
        scales(0, 100, 8, 9),
        5,
      ),
    ) +
    solid(
      "M100 2L108 30Q128 36 140 62L144 84Q134 112 124 138L100 156 76 138Q66 112 56 84L60 62Q72 36 92 30z",
      hide,
      scales(66, 28, 9, 4) +
        mirrored(
          fill("M56 54Q76 54 96 72L70 78 58 72z") +
            line("M60 54Q78 55 94 68", 1.4, light, 0.7) +
            creases("M62 90l8 22M96 74v5M98 34v28", 1.8),
        ),
      10,
    ) +
    maw(100, 112, 62, 66) +
    mirrored(
      ember(75, 67, 7.5, light, 22) +
        solid(
          coil(70, 100, 120, 70, 5, 26, -200) + coil(86, 142, 100, 40, 5, 26, 200),
          hide,
          "",
          1,
        ),
    ) +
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
    eyes.map(([x, y, size]) => eyeball(x, y, size, light, scatter(x) * 80 - 40)).join("")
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
        glow(x - size / 3, y - size / 3, size * 0.7, light, 0.8),
        size / 4,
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
        at * 25.7 + scatter(at + 5) * 40,
        62 + scatter(at) * 52,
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
  const wisps = (count: number, y: number, length: number, width: number, spread: number) =>
    times(count, (at) => {
      const lean = scatter(at + 3) * 2 - 1;
      const wisp = (share: number) =>
        coil(
          100 + lean * 18,
          y,
          -90 + lean * spread,
          length * (0.6 + scatter(at + 40) * 0.4),
          width * share,
          at % 2 ? 26 : -26,
          lean * 460,
        );
      return (
        fill(wisp(1), PRISM[at % 5], 0.5) + fill(wisp(0.14), tint(PRISM[at % 5] ?? light, 0.7), 0.9)
      );
    });
  if (art.stage === 1) {
    const cracks =
      "M104 96l-4 16-9 14 10 10 7 14-9 18 1 18M91 126l-18 2-17 14M108 150l18-12 22-2M100 112l18 6 8-8";
    return (
      glow(100, 130, 92, light, 0.7) +
      wisps(9, 124, 130, 10, 30) +
      solid(
        "M44 186L38 146 62 108 108 94 148 116 164 160 152 188z",
        stone,
        line(cracks, 8, hide, 0.6) + line(cracks, 2, "#fff0fa"),
        16,
      ) +
      solid("M12 196l22-20 18 10 26-6 24 8 26-8 20 4 18-8 22 20z", "#3a3548")
    );
  }
  const hollow =
    fill(
      "M-18-14Q-8-10-2 1Q-8 9-14 5Q-19-2-18-14zM18-16Q8-11 2 0Q8 8 14 4Q19-4 18-16zM0 7l-2 7h4zM-6 21l3-3 1 4 2-5 2 5 2-4 2 3q2 18-7 36q-7-18-5-36z",
      "#1a0522",
      0.85,
    ) + fill(oval(-8, 0, 1.2) + oval(9, -2, 1.2), "#fff");
  const face = (x: number, y: number, size: number, turn: number) =>
    place(
      x,
      y,
      size,
      turn,
      glow(0, 4, 36, "#f4ffd0", 0.9) +
        fill(
          "M6-44Q4-32 14-26Q24-12 18 8L11 18Q14 56-6 84Q-2 60-10 44L-11 20-19 8Q-24-14-12-26Q0-32 6-44z",
          "#9a3fd0",
          0.22,
        ) +
        hollow,
    );
  const branch =
    limb("26 194 12, 30 150 8, 18 116 5, 30 80 1") +
    limb("29 156 6, 50 132 4, 54 104 1") +
    limb("22 128 4, 6 112 3, 4 90 1") +
    limb("48 134 3, 62 130 2, 68 116 1");
  return (
    glow(100, 92, 100, hide, 0.9) +
    wisps(26, 170, 186, 26, 15) +
    glow(100, 156, 44, "#f4ffd0", 1) +
    face(72, 104, 0.6, -20) +
    face(130, 88, 0.7, 18) +
    face(99, 62, 1.25, -6) +
    mirrored(solid(branch, "#4a4452", "", 2)) +
    solid(
      "M64 164Q100 174 136 164L140 194Q100 200 60 194z",
      stone,
      creases("M56 180q44 10 88 0M76 168v14M100 170v14M124 168v14M88 186v10M112 186v10"),
      12,
    )
  );
};
