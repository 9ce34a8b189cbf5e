/** The ends of the world. */

import { fill, glow, line, oval, place, scatter, times } from "../drawing/ink";
import { BRASS, INK, tint } from "../drawing/palette";
import { coil, ember, eyeball } from "../figures/anatomy";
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
const CREST = "M-200 96Q-130 96-90 52T30 18Q84 30 84 70 64 46 36 56 4 70 20 108 50 160 200 140";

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
    moon(104, 56, 32, weather.light) +
    clouds(weather) +
    seenThrough(
      `${CREST}V200H-200z`,
      weather.haze(0.5),
      glow(-20, 70, 90, weather.light, 0.55) +
        times(5, (at) => place(-at * 9, at * 11, 1, 0, line(CREST, 1, weather.light, 0.35))) +
        fill("M-92 170q0-50 22-62-2-46 34-46t32 46q22 12 22 62z", INK, 0.5) +
        ember(-50, 92, 6, "#ffe388") +
        ember(-24, 92, 6, "#ffe388"),
    ) +
    line(CREST, 2.4, tint(weather.light, 0.6)) +
    fill(
      times(22, (at) =>
        coil(
          at * 7 - 68,
          14 + (at - 10) ** 2 * 0.2 + (at > 17 ? (at - 17) * 4 : 0),
          at * 6 - 50,
          20 + scatter(at) * 12,
          7,
          0,
          220,
        ),
      ),
      tint(weather.light, 0.75),
    ) +
    skyline(176, 1.2, weather.haze(0.1), 1) +
    swell(180, 1, weather, 0.34) +
    feeler(weather, 140, 200, 110, -380, 0.25) +
    swell(198, 1.6, weather, 0.12) +
    birds(110, 84) +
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
    fill("M0 52Q22 56 17 82L0 104-17 82Q-22 56 0 52z") +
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
    fog(132, "#ff9a3c", 0.4) +
    cobbles(140, weather) +
    glow(0, 146, 110, "#ff9a3c", 0.5) +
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
