/** The ends of the world. */

import { fill, glow, line, oval, place, scatter, times } from "../drawing/ink";
import { BLOOD, BRASS, INK, tint } from "../drawing/palette";
import { coil, ember, eyeball } from "../figures/anatomy";
import { CTHULHU, EYES } from "../glyphs";
import {
  birds,
  bolt,
  both,
  clouds,
  cobbles,
  feeler,
  fog,
  hooded,
  moon,
  rain,
  seenThrough,
  skyline,
  stars,
  swell,
  type View,
} from "./scenery";

const RIFT =
  "M-150 44l44-8 20-16 38-2L-20 2 20 8l30 0 36 18 30 2 40 18-46 12-22 20-38 4-28 18-36-4-30-2-30-22-34-4z";
const CREST = "M-240 100Q-130 96-90 52T30 18Q84 30 84 70 64 46 36 56 4 70 20 108 50 160 200 140";

export const DOOMS = {
  storm: (weather) =>
    times(6, (at) =>
      line(oval(0, 52, 130 + at * 26, 50 + at * 15), 7, weather.haze(0.3 + (at % 2) * 0.2), 0.6),
    ) +
    line(RIFT, 9, weather.light, 0.35) +
    seenThrough(
      RIFT,
      INK,
      stars(weather.light) +
        glow(0, 52, 90, weather.paint, 1) +
        eyeball(0, 52, 38, "#ffb25c") +
        line(oval(0, 52, 19), 1.6, BLOOD, 0.8) +
        times(28, (at) =>
          place(0, 52, 1, at * 13, line(`M0 ${8 + (at % 3) * 2}V18`, 0.6, BLOOD, 0.6)),
        ) +
        both(line("M54 52l-12-3-7 4-9-2M42 49l-6-7M48 56l-14 6", 0.6, BLOOD)) +
        both(eyeball(76, 50, 10, "#ffb25c") + eyeball(110, 44, 5, "#ffb25c")),
    ) +
    line(RIFT, 1.4, tint(weather.light, 0.7)) +
    both(weather.solid(coil(62, 78, 70, 100, 15, 26, -340), weather.haze(0.4), "", 4)) +
    bolt(-116, 56, 1, weather.light) +
    bolt(150, 46, 0.9, weather.light) +
    glow(0, 160, 90, weather.light, 0.7) +
    skyline(166, 0.8, weather.haze(0.45), 2) +
    times(16, (at) =>
      place(
        scatter(at) * 110 - 55,
        104 + at * 3,
        0.5 + scatter(at + 4),
        at * 50,
        fill("M-3-2h6v3h-6z"),
      ),
    ) +
    skyline(198, 1.3, INK, 5) +
    rain(weather.light),
  flood: (weather) =>
    stars(weather.light) +
    moon(128, 50, 30, weather.light) +
    clouds(weather) +
    place(
      36,
      0,
      1,
      0,
      seenThrough(
        `${CREST}V200H-240z`,
        weather.haze(0.42),
        glow(-36, 80, 110, weather.light, 0.8) +
          times(5, (at) => place(-at * 9, at * 11, 1, 0, line(CREST, 1, weather.light, 0.3))) +
          place(
            -102,
            36,
            0.26,
            0,
            fill(`M-80 640Q-40 300 150 280h212Q552 300 592 640z`, weather.haze(0.3)) +
              fill(CTHULHU, weather.haze(0.12)) +
              glow(256, 222, 130, "#ffe388", 0.4) +
              fill(EYES, "#ffe388"),
          ),
      ) +
        line(CREST, 2.4, tint(weather.light, 0.6)) +
        fill(
          times(24, (at) =>
            coil(
              at * 6.6 - 68,
              14 + (at - 11) ** 2 * 0.17 + Math.max(0, at - 19) * 5,
              at * 6 - 60 + scatter(at + 5) * 40,
              14 + scatter(at) * 22,
              8,
              0,
              300,
            ),
          ),
          tint(weather.light, 0.75),
        ) +
        line(
          times(
            70,
            (at) =>
              `M${Math.round(at * 2.6 - 70)} ${Math.round((at - 30) ** 2 / 30 + scatter(at) * 26)}h0`,
          ),
          1.2,
          "#fff",
          0.7,
        ),
    ) +
    skyline(182, 1.1, weather.haze(0.1), 1) +
    feeler(weather, 150, 200, 110, -380, 0.25) +
    swell(186, 1, weather, 0.34) +
    swell(200, 1.6, weather, 0.12) +
    birds(130, 84) +
    rain(weather.light),
  herald: (weather) =>
    times(18, (at) => place(0, 70, 1, at * 20, fill("M0 0L-16-260h32z", weather.light, 0.13))) +
    both(moon(112, 46, 15, weather.light) + fill(oval(112, 46, 13.5))) +
    clouds(weather) +
    glow(0, 60, 80, weather.light, 0.9) +
    both(
      times(3, (at) =>
        weather.solid(
          coil(36, 150 - at * 18, -8 - at * 14, 130 - at * 14, 20, 24, at % 2 ? 340 : -340),
          weather.haze(0.4),
          "",
          4,
        ),
      ),
    ) +
    weather.solid(
      "M-72 190Q-62 104-28 90-34 44 0 38 34 44 28 90 62 104 72 190z",
      weather.haze(0.42),
      line("M-28 92Q-40 140-36 190M28 92Q40 140 36 190M-12 104l-6 80M12 104l6 80", 1, INK, 0.6),
      14,
    ) +
    fill("M0 52Q26 56 20 84L0 108-20 84Q-26 56 0 52z") +
    weather.solid(
      "M0 58Q17 60 14 78L0 100-14 78Q-17 60 0 58z",
      "#efe4c8",
      both(fill("M2 74l10-7 1 8-6 3-1 12z")),
      6,
    ) +
    ember(-7, 72, 3.5, weather.light) +
    ember(7, 72, 3.5, weather.light) +
    weather.solid(
      "M-22 50l-8-32 14 18 4-26 8 22 4-30 4 30 8-22 4 26 14-18-8 32Q0 42-22 50z",
      BRASS,
      "",
      4,
    ) +
    fog(168, weather.light) +
    skyline(190, 0.9, weather.haze(0.08), 4) +
    glow(0, 166, 40, weather.light, 1) +
    fill("M-13 194v-44q13-18 26 0v44z", tint(weather.light, 0.7)) +
    hooded(-2, 196, 0.9, weather.light),
  procession: (weather) =>
    stars(weather.light) +
    moon(0, 56, 40, weather.light) +
    place(0, 56, 1, 0, fill(oval(0, 0, 36)) + eyeball(0, 0, 20, weather.light)) +
    clouds(weather) +
    skyline(128, 1, weather.haze(0.55), 6) +
    fog(132, weather.light, 0.5) +
    cobbles(140, weather) +
    glow(0, 146, 110, weather.light, 0.7) +
    times(3, (row) =>
      times(17 - row * 5, (at) =>
        hooded(
          (at - (16 - row * 5) / 2) * (24 + row * row * 6 + row * 4) + scatter(at + row) * 8 - 4,
          150 + row * row * 9 + row * 12 + scatter(at) * 6,
          0.6 + row * row * 0.2 + row * 0.22,
          weather.light,
        ),
      ),
    ),
} satisfies Record<string, View>;
