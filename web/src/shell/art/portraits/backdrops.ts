import type { Backdrop } from "../../../generated/art";
import { fill, glow, line, mirrored, oval, place, scatter, times } from "../drawing/ink";
import { INK, mix, shade, tint } from "../drawing/palette";

const stars = (light: string) =>
  fill(
    times(46, (at) => oval(at * 9 - 100, Math.round(scatter(at) * 150), at % 4 ? 0.7 : 1.5)),
    tint(light),
  );

const BACKDROPS: Record<Backdrop, (light: string, dark: string) => string> = {
  rays: (light) =>
    times(18, (at) => place(100, 90, 1, at * 20, fill("M0 0L-20-260h40z", light, 0.17))),
  moon: (light, dark) =>
    stars(light) +
    fill(oval(100, 78, 70), tint(light), 0.75) +
    fill("M-60 48q60-14 130 0q-60 8-130 0zM130 108q60-14 140 0q-70 9-140 0z", dark, 0.7),
  stars: (light) =>
    stars(light) +
    line(
      `${oval(100, 86, 72)}${oval(100, 86, 80)}M8 60l18-34 30-10M160 18l26 20-6 34 24 18`,
      0.8,
      light,
      0.7,
    ),
  sea: (light, dark) =>
    times(4, (row) =>
      fill(
        `M${-130 + row * 17} ${112 + row * 20}${"q26 2 36-16q-2 16 18 16".repeat(9)}V200H-130z`,
        mix(dark, light, 0.3 - row * 0.09),
      ),
    ),
  town: (light, dark) =>
    mirrored(
      fill(
        "M-100 200V110l22-18 22 18v-20h24v30l20-26 18 22V84L16 30l10 54v26l18-14 20 18v86z",
        dark,
      ) + fill("M13 92h6v11h-6zM38 118h6v9h-6zM-16 122h6v9h-6z", light),
    ),
  graves: (light, dark) =>
    fill(oval(150, 44, 30), tint(light), 0.7) +
    fill(
      "M-100 200V150q200-30 400 0v50zM166 150v-36h-12v-8h12V92h8v14h12v8h-12v36zM-24 150v-26q14-22 28 0v26zM206 150l4-30q14-16 24 4l-4 26z",
      dark,
    ) +
    line("M14 150Q28 90 10 40M21 96l24-30 2-26M16 62L-10 44M45 66l16-8", 4, dark),
  arches: (light, dark) =>
    times(5, (at) =>
      place(
        at * 76 - 52,
        0,
        1,
        0,
        fill("M-27 170V62Q-26 26 0 8Q26 26 27 62V170z", light, 0.3) +
          line("M0 10V170M-27 70Q-14 40 0 70Q14 40 27 70M-27 104h54M-27 134h54", 2.4, dark),
      ),
    ),
  shelves: (_, dark) =>
    times(
      4,
      (row) =>
        line(`M-100 ${42 + row * 44}h400`, 5, dark) +
        fill(
          times(
            34,
            (at) =>
              `M${at * 11 - 90} ${40 + row * 44}v${-Math.round(20 + scatter(at + row * 40) * 16)}h9V${40 + row * 44}z`,
          ),
          dark,
          0.5,
        ),
    ),
  flames: (light) =>
    times(2, (row) =>
      fill(
        times(
          11,
          (at) =>
            `M${at * 38 - 110 + row * 19} 200c-26-50 22-70 8-${Math.round(170 - row * 60 - scatter(at) * 60)}c40 50 10 60 34 ${Math.round(170 - row * 60 - scatter(at) * 60)}z`,
        ),
        light,
        0.25,
      ),
    ),
  vortex: (_, dark) =>
    times(7, (at) =>
      place(
        100,
        86,
        1 + at * 0.34,
        at * 67,
        fill("M-56 0A56 56 0 1 1 30 47A53 53 0 1 0-56 0z", dark, 0.55),
      ),
    ),
};

/** It fills the page, and 100 beyond each side. */
export function backdrop(word: Backdrop, paint: string, light: string) {
  const dark = shade(paint, 0.8);
  return (
    fill("M-100-10h400v220h-400z", mix(dark, INK, 0.2)) +
    glow(100, 84, 190, paint, 1) +
    glow(100, 80, 110, light, 0.85) +
    BACKDROPS[word](light, dark)
  );
}
