/** Coasts, deserts and mountains. Each keeps its subject between x -55 and 55. */

import { fill, flat, glow, line, oval, place, scatter, times } from "../drawing/ink";
import { BONE, BRASS, INK, mix, shade, tint } from "../drawing/palette";
import { coil, ember } from "../figures/anatomy";
import {
  arch,
  birds,
  both,
  box,
  clouds,
  deadTree,
  feeler,
  fog,
  LAMPLIGHT,
  lit,
  moon,
  pines,
  pool,
  ridge,
  roof,
  sea,
  skyline,
  stars,
  swell,
  type View,
  walker,
  wall,
  windows,
} from "./scenery";

export const WILDS = {
  lighthouse: (weather) =>
    stars(weather.light) +
    clouds(weather) +
    sea(140, weather, -20) +
    feeler(weather, 128, 150, 70, -380, 0.55) +
    feeler(weather, 150, 150, 44, 380, 0.55) +
    times(3, (at) =>
      fill(
        `M0 42L-200 ${at * 10}V${92 - at * 12}zM0 42L200 ${14 + at * 6}V${60 - at * 6}z`,
        "#fff0bf",
        0.15,
      ),
    ) +
    weather.solid(
      "M-19 146L-11 54h22l8 92z",
      "#e0dac8",
      fill("M-20 74l40-8v16l-40 8zM-20 112l40-8v16l-40 8z", "#a92c2a"),
      8,
    ) +
    glow(0, 42, 56, LAMPLIGHT, 1) +
    lit(box(-8, 33, 16, 18), "#fffbe0") +
    roof(weather, "M-12 34L0 20l12 14zM-16 51h32l-4 6h-24z") +
    line("M-16 51v-7h32v7M-3 34v17M3 34v17M0 20v-6", 0.8) +
    windows(0, 92, 1, 1, 0, 8) +
    wall(weather, "M14 148v-22h36v22z", "#c4c0b0") +
    roof(weather, "M11 127l7-12h28l8 12z") +
    windows(26, 132, 2, 1, 13, 8) +
    weather.solid(
      "M-96 190l22-22 16-2 14-18 22-5h74l14 12 16 6 22 30z",
      weather.haze(0.26),
      line("M-40 150l8 16-10 18M10 146l-6 18 12 14M54 150l-4 20", 1),
      12,
    ) +
    swell(182, 1, weather, 0.25) +
    swell(198, 1.4, weather, 0.08) +
    birds(-110, 84),
  pier: (weather) =>
    stars(weather.light) +
    moon(-112, 52, 20, weather.light) +
    clouds(weather) +
    sea(142, weather) +
    glow(0, 100, 110, LAMPLIGHT, 0.4) +
    line(`M110 130l18-46 18 46${oval(128, 84, 36)}`, 1.6) +
    times(12, (at) => place(128, 84, 1, at * 30, line("M0 0v36", 0.6) + lit(oval(0, 36, 1.8)))) +
    wall(weather, box(-62, 96, 124, 36), "#e0cfae") +
    [-52, 52, 0]
      .map((x) =>
        place(
          x,
          98,
          x ? 0.5 : 1,
          0,
          weather.solid("M-26 0v-14h52V0z", "#e0cfae") +
            weather.solid(
              "M-26-14C-44-42-8-46 0-68 8-46 44-42 26-14z",
              "#c2486a",
              line("M0-66Q-22-36-12-14M0-66Q22-36 12-14", 1, BRASS),
              10,
            ) +
            line("M0-68v-14") +
            fill("M0-82l13 3-13 4z", BRASS),
        ),
      )
      .join("") +
    times(7, (at) => lit(arch(at * 16 - 48, 104, 10, 26))) +
    lit(`M0 85l4 6-4 6-4-6z`, "#ff6a5a") +
    line(
      times(21, (at) => `M${at * 20 - 200} 134v36m0-34l20 22m0-22l-20 22`),
      1.4,
    ) +
    fill(box(-200, 130, 400, 6)) +
    line(
      times(
        58,
        (at) =>
          `M${at * 7 - 200} ${Math.abs(at - 28.5) < 9 ? 98 : 112 + Math.abs(Math.sin(at * 0.39)) * 9}h0`,
      ),
      2.2,
      "#fff0bf",
    ) +
    line(
      times(40, (at) => `M${Math.round(scatter(at) * 110 - 62)} ${160 + at}h${6 + (at % 9)}`),
      0.9,
      LAMPLIGHT,
      0.55,
    ) +
    swell(198, 1.2, weather, 0.1),
  wreck: (weather) =>
    stars(weather.light) +
    moon(30, 66, 40, weather.light) +
    clouds(weather) +
    skyline(140, 0.6, weather.haze(0.62)) +
    sea(142, weather, 30) +
    line(
      "M130 168V50l-70-24M142 168V54L60 26M130 60l12 16-12 16 12 16-12 16 12 16-12 16M62 26v44q-6 6 1 9",
      1.8,
    ) +
    place(
      0,
      160,
      1,
      -7,
      line("M-22-50v-82M-44-112h44M-40-88h36M-22-130L-84-66", 2.2) +
        fill("M-42-111h40l-4 16-6-8-5 18-8-14-9 10z", shade(BONE, 0.4)) +
        times(6, (at) => {
          const rib = `M${8 + at * 14} 6q14-16 10-${58 - at * 5}`;
          return line(rib, 5) + line(rib, 2.4, "#8a5236");
        }) +
        weather.solid(
          "M-86-68Q-40-52 16-54l-8 12 12 8-10 12 14 10-4 8h76v12H-52Q-66-30-86-68z",
          "#96502f",
          line("M-90-56Q-40-40 20-42M-80-38Q-40-26 20-28M-70-18Q-30-12 20-14", 0.8, INK, 0.6),
          10,
        ) +
        times(3, (at) => lit(oval(at * 17 - 42, -39 + at, 3), weather.light)),
    ) +
    ridge(178, 10, weather.haze(0.12), 4) +
    place(
      -104,
      176,
      1,
      18,
      line("M0 6v-44M-10-30h20M-18-8Q0 20 18-8", 4) + line(oval(0, -42, 4), 2),
    ) +
    fog(174, weather.light, 0.25),
  desert: (weather) => {
    const stone = mix("#c9a262", weather.paint, 0.25);
    return (
      stars(weather.light) +
      moon(-96, 44, 20, weather.light) +
      fill("M70 140l50-52 56 52zM150 140l28-30 34 30zM-190 140l36-36 40 36z", weather.haze(0.66)) +
      fill("M120 88l56 52h-40zM-154 104l40 36h-30z", weather.haze(0.45)) +
      ridge(144, 12, weather.haze(0.7), 2) +
      weather.solid(
        "M-92 170L-68 70Q-56 22 0 18 56 22 68 70l24 100z",
        shade(stone, 0.2),
        line(
          times(13, (at) => `M-100 ${40 + at * 12}Q0 ${10 + at * 12} 100 ${40 + at * 12}`),
          5,
          "#24405e",
          0.8,
        ),
        16,
      ) +
      weather.solid(
        "M-42 58q42-14 84 0v52Q38 150 0 164-38 150-42 110z",
        stone,
        both(
          fill("M7 86q14-14 32-2v14q-16 8-30-2z", INK, 0.45) +
            line("M6 80q16-10 32-2", 3, "#24405e"),
        ) +
          fill("M3 86l9 36-12 5-10-4 11-2z", INK, 0.4) +
          line("M-24 56l4 12-6 8M30 104l-8 12 4 10-8 12", 0.8) +
          flat("M-17 139q10-7 17-4 7-3 17 4-17 10-34 0h34", shade(stone, 0.4)),
        12,
      ) +
      flat("M-43 52q43-15 86 0v9q-43-14-86 0z", BRASS) +
      weather.solid("M-3 54q-9-16 3-22 12 6 3 22z", BRASS, "", 2) +
      both(
        glow(22, 93, 24, "#86f0e2", 0.8) + flat("M10 93q12 3 26-2-12 11-26 2z", "#d8fff6", 0.9),
      ) +
      weather.solid("M-210 210v-54q70-22 150 0T90 150t120 8v52z", shade(stone, 0.4), "", 2) +
      fill("M-200 200v-14q90-26 190-4t210-8v26z", weather.haze(0.14)) +
      [-70, 62, 92]
        .map(
          (x) =>
            glow(x, 166, 20, LAMPLIGHT, 0.6) +
            flat(`M${x - 13} 172l9-14h12l9 14z`, "#e8c88a", 0.7) +
            fill(`M${x - 8} 172l4-10 4 10z`),
        )
        .join("") +
      walker(-14, 181, 0.55) +
      walker(-2, 183, 0.55)
    );
  },
  abbey: (weather) =>
    stars(weather.light) +
    moon(0, 66, 54, weather.light) +
    clouds(weather) +
    sea(146, weather) +
    feeler(weather, -146, 156, 96, 380, 0.55) +
    feeler(weather, 156, 156, 110, -380, 0.55) +
    feeler(weather, 128, 156, 56, 380, 0.6) +
    wall(
      weather,
      "M-98 156v-30l8-8 4 8 10-22 8 6V96h46v-8h44v8h40l8 12 8-6 6 18 10 6v30z",
      "#6f8078",
    ) +
    both(
      times(3, (at) =>
        lit(arch(34 + at * 19, 110 + at * 5, 9, 30 - at * 5), at === 1 ? weather.light : LAMPLIGHT),
      ),
    ) +
    both(wall(weather, "M54 98V80l4-16 4 16v18z", "#6f8078", 2)) +
    wall(weather, "M-22 156V44l3-24 5 20h7l7-28 7 28h7l5-14 3 18v112z", "#7f9088", 9) +
    glow(0, 68, 34, LAMPLIGHT, 0.7) +
    lit(arch(0, 48, 24, 40)) +
    fill("M-10 80q4-4 4-13 6-10 12 0 0 9 4 13zM-2 80h4v4h-4zM-12 59h24v2h-24z") +
    lit(oval(0, 104, 7), weather.light) +
    lit(arch(0, 122, 18, 34)) +
    fill(
      times(16, (at) =>
        coil(at * 9 - 68, Math.abs(at - 7.5) < 3 ? 90 : 97, 90, 8 + scatter(at) * 20, 3, 20, 0),
      ),
      "#1c3a24",
    ) +
    fill("M-130 170l28-16H100l34 16z", weather.haze(0.14)) +
    fog(156, weather.haze(0.6), 0.9) +
    swell(170, 0.6, weather, 0.34) +
    swell(182, 0.9, weather, 0.24) +
    swell(198, 1.4, weather, 0.08) +
    fill("M-9 156H9l4 14 26 30h-70l22-30z", mix(weather.haze(0.3), LAMPLIGHT, 0.3)) +
    fog(160, weather.light, 0.22) +
    walker(-2, 190, 0.7) +
    birds(50, 20),
  mirrors: (weather) => {
    const frame = (inside: string) =>
      weather.solid(
        "M-42 84V-48q0-22 26-26Q0-92 16-74q26 4 26 26V84z",
        BRASS,
        line("M-37 79V-48q0-18 22-21H15q22 3 22 21V79z", 1.4, INK, 0.5),
        4,
      ) +
      flat("M-32 75V-46q0-16 20-18h24q20 2 20 18V75z", "#0e0c1c") +
      inside;
    const crate = weather.solid(
      box(-22, -36, 44, 36),
      "#7a552c",
      line("M-18-32h36v28h-36zl36 28", 1.2, INK, 0.6),
      8,
    );
    return (
      fill(box(-200, 0, 400, 200), INK, 0.5) +
      line(
        times(40, (at) => `M${at * 10 - 195} 0v160`),
        3,
        INK,
        0.2,
      ) +
      fill(box(-200, 158, 400, 42), weather.haze(0.2)) +
      line(
        times(21, (at) => `M${at * 20 - 200} 158L${at * 44 - 440} 200`),
        0.6,
      ) +
      both(
        `<g transform="translate(92 100)skewY(8)scale(.6 .84)">${frame(glow(0, 10, 50, weather.light, 0.5) + line("M-20 20l40-50M-20 36l30-38", 2, "#fff", 0.2) + ember(-9, -20, 4, weather.light) + ember(9, -20, 4, weather.light))}</g>`,
      ) +
      glow(0, 96, 100, weather.light, 0.5) +
      place(
        0,
        94,
        1,
        0,
        frame(
          fill("M-32 75V-46q0-16 20-18h24q20 2 20 18V75z", weather.paint, 0.6) +
            glow(0, 4, 64, weather.light, 1) +
            glow(0, -6, 34, "#fff", 0.8) +
            times(5, (at) =>
              place(
                0,
                4,
                0.8 * 0.72 ** at,
                0,
                line("M-32 75V-46q0-16 20-18h24q20 2 20 18V75z", 4, shade(BRASS, 0.4)),
              ),
            ) +
            fill(
              "M-7 58l2-36-5-22-5 34-2-2 3-44 10-6q-6-14 4-16 10 2 4 16l10 6 3 44-2 2-5-34-5 22 2 36H3L0 26-3 58z",
            ) +
            line("M-2.5-26h1M1.5-26h1", 1.3, "#fff"),
        ),
      ) +
      fill("M-34 178h68l40 22H-74z", weather.light, 0.25) +
      place(-150, 188, 1.2, 0, crate) +
      place(-146, 145, 0.8, -4, crate) +
      place(152, 192, 1.3, 0, crate) +
      place(
        44,
        56,
        1,
        -16,
        line("M-3-8l3 8", 0.6, BONE) +
          flat(box(-7, 0, 16, 11), BONE, 0.6) +
          line("M-3 3v5M1 3h3l-2 2q4 2-1 3", 0.9),
      )
    );
  },
  mountains: (weather) => {
    const snow = mix("#dbe8f0", weather.paint, 0.3);
    return (
      stars(weather.light) +
      times(3, (at) => line("M-210 50Q-120-10-40 30T210 10", 34 - at * 11, "#7af0c0", 0.09)) +
      moon(-70, 40, 15, weather.light) +
      [
        [-140, 0.9],
        [130, 1],
        [10, 1.25],
      ]
        .map(([x = 0, size = 1]) =>
          place(
            x,
            160,
            size,
            0,
            fill("M-110 10l50-66 14 6L0-112l30 40 12-4 70 86z", weather.haze(0.55)) +
              fill("M0-112L-46-50l-14-6-22 30 22-12 10 12 16-20 8 14 14-30 8 8-2-26z", snow, 0.85) +
              fill("M0-112l30 40 12-4 22 28-20-8-6 10-14-16-8 8z", snow, 0.3),
          ),
        )
        .join("") +
      fog(136, weather.light, 0.4) +
      pines(150, 0.6, weather.haze(0.36), 60) +
      wall(weather, "M-58 150v-44h42V88h32v18h42v44z", "#c8b48c") +
      weather.solid("M-64 108l10-14h36v14zM64 108L54 94H18v14zM-21 90L0 62l21 28z", snow, "", 3) +
      windows(-48, 114, 9, 2, 12, 8) +
      windows(-6, 95, 2, 1, 12, 8) +
      glow(0, 136, 70, LAMPLIGHT, 0.3) +
      weather.solid("M-210 210v-36Q-100 168-60 148H60q60 24 150 18v44z", shade(snow, 0.3), "", 2) +
      line("M58 112L200 62", 0.8) +
      place(
        112,
        93,
        1,
        0,
        line("M0 0v10") +
          flat("M-11 10h22v20h-22z", "#a92c2a") +
          lit(box(-8, 13, 6, 8) + box(2, 13, 6, 8)),
      ) +
      times(4, (at) =>
        place(
          at * 17 - 30,
          164 + at * 7,
          0.5 + at * 0.1,
          0,
          glow(0, -14, 22, weather.light, 0.6) +
            fill("M-6 0l-26 9 20 1L7 0z", INK, 0.3) +
            weather.solid(
              "M-10 0Q-4-10-4-22q-1-9 4-9t3 8l11 3-1 2-10-1Q4-8 7 0z",
              "#f2f0e4",
              fill("M-8-16q2-18 10-16-3 6-4 14z", "#2a2230"),
              2,
            ),
        ),
      ) +
      pines(200, 1.5, weather.haze(0.05), 90) +
      line(
        times(
          90,
          (at) =>
            `M${Math.round(scatter(at) * 400 - 200)} ${Math.round(scatter(at * 2.3) * 200)}l-.6.5`,
        ),
        1,
        "#fff",
        0.6,
      )
    );
  },
  forest: (weather) =>
    stars(weather.light) +
    moon(0, 72, 38, weather.light) +
    pines(136, 0.8, weather.haze(0.7), 0) +
    fog(140, weather.light) +
    ridge(154, 8, weather.haze(0.4)) +
    pines(156, 1.4, weather.haze(0.36), 70) +
    [-44, 44, -24, 24]
      .map((x, at) =>
        weather.solid(
          `M${x - 7} ${at < 2 ? 170 : 160}l2-${at < 2 ? 40 : 52}h10l3 ${at < 2 ? 40 : 52}z`,
          "#7c8180",
          "",
          4,
        ),
      )
      .join("") +
    weather.solid("M-34 110l2-11 64-2 3 12z", "#7c8180", "", 3) +
    glow(0, 146, 36, tint(weather.light), 0.9) +
    ridge(178, 6, weather.haze(0.1), 3) +
    pool(0, 176, 50, 12, weather.light, 0.5) +
    both(deadTree(118, 196, 1.9) + deadTree(180, 196, 1.5)) +
    walker(0, 180, 0.9),
} satisfies Record<string, View>;
