/** A card's subject in a setting that tells its type at a glance. */

import type { Art, Staging } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, flat, glow, line, litBy, oval, place, scatter, times } from "../drawing/ink";
import { BONE, BRASS, INK, lightOf, mix, paintOf, shade, tint } from "../drawing/palette";
import { coil } from "../figures/anatomy";
import { both, box, fog, LAMPLIGHT, pool, skyline } from "../places/scenery";
import { backdrop } from "../portraits/backdrops";
import { PROPS } from "../portraits/props";
import { subject } from "./subject";

interface Stage {
  paint: string;
  light: string;
  /** The subject, at a height and a scale. */
  show: (y: number, scale: number, turn?: number) => string;
}

const PROFILE =
  "M-44 204q10-30 2-52C-84 110-70 22 2 20 46 20 62 50 60 78l-2 8 14 28-12 5 2 10-5 4 3 5-4 6q4 22-14 21l-18-2q-4 20 8 41z";
const dim = (opacity: number) => fill(box(-200, 0, 400, 200), INK, opacity);
const motes = (light: string) =>
  line(
    times(26, (at) => `M${Math.round(scatter(at) * 280 - 140)} ${at * 6 + 14}h0`),
    1.5,
    tint(light),
    0.6,
  );

/** Each is drawn about x 0. The subject stays between y 35 and 165, as cards are cropped. */
const STAGINGS: Record<Staging, (stage: Stage) => string> = {
  "still-life": ({ show, light }) => {
    const solid = litBy(light);
    const volume = (x: number, y: number, width: number, colour: string) =>
      solid(
        box(x, y, width, 13),
        colour,
        line(`M${x + 8} ${y}v13M${x + width - 12} ${y}v13`, 1.5, BRASS),
        3,
      );
    return (
      dim(0.35) +
      glow(0, 96, 100, light, 0.5) +
      flat(box(-204, 144, 408, 60), "#4a2c1a") +
      line("M-200 154H200M-200 168H200M-200 186H200", 0.8, INK, 0.6) +
      pool(-20, 158, 170, 30, LAMPLIGHT, 0.5) +
      pool(12, 158, 76, 12, INK, 1) +
      place(
        -108,
        136,
        1.15,
        0,
        PROPS.candle(solid, light) + solid("M-16 12h32l-5 7h-22z", BRASS, "", 2),
      ) +
      volume(86, 143, 66, "#2f5a4c") +
      volume(92, 130, 56, "#6e1f26") +
      volume(84, 117, 58, "#38446c") +
      show(98, 1.12)
    );
  },
  relic: ({ show, light, paint }) =>
    dim(0.2) +
    fill("M-30 0h60l56 164H-86z", light, 0.16) +
    glow(0, 96, 86, light, 0.7) +
    litBy(light)("M-74 204v-26h-12v-14H86v14H74v26z", mix("#7c8180", paint, 0.3), "", 4) +
    pool(0, 165, 60, 6, INK, 0.9) +
    both(
      litBy(light)(
        "M204-4H110Q120 90 176 130q-14 30-10 74h38z",
        shade(paint, 0.45),
        line("M132 0q8 80 48 128M160 0q4 70 24 126", 3, INK, 0.4),
        8,
      ),
    ) +
    motes(light) +
    show(98, 1.14),
  omen: ({ show, light, paint }) =>
    dim(0.3) +
    glow(0, 88, 104, light, 0.8) +
    fill(oval(0, 88, 66), shade(paint, 0.82)) +
    line(oval(0, 88, 66), 2, tint(light)) +
    line(oval(0, 88, 77), 0.8, light, 0.7) +
    times(24, (at) =>
      place(
        0,
        88,
        1,
        at * 15,
        line(
          ["M-2-69l2-6 2 6", "M-2-74h4l-4 5", "M0-69v-6l3 3"][at % 3] as string,
          0.9,
          light,
          0.9,
        ),
      ),
    ) +
    glow(0, 88, 62, paint, 0.9) +
    both(
      fill(
        coil(128, 200, -84, 170, 24, 22, -380) + coil(176, 200, -92, 130, 18, 20, 380),
        shade(paint, 0.86),
      ),
    ) +
    show(88, 1) +
    fog(172, light, 0.4) +
    skyline(194, 0.95, INK, 2),
  affliction: ({ show, light, paint }) =>
    dim(0.3) +
    glow(0, 100, 90, light, 0.7) +
    both(
      times(4, (at) =>
        litBy(light)(
          coil(200, 10 + at * 60, 158 + at * 15, 200, 26, 20, at % 2 ? 330 : -330),
          shade(paint, 0.6),
          "",
          4,
        ),
      ),
    ) +
    show(100, 1.1, -6),
  obsession: ({ show, light, paint }) =>
    both(
      times(4, (at) =>
        fill(coil(20, 70, -70 + at * 26, 150, 22, 26, at % 2 ? 380 : -380), shade(paint, 0.8), 0.8),
      ),
    ) +
    litBy(tint(light))(
      PROFILE,
      shade(paint, 0.8),
      glow(-4, 76, 66, light, 0.9) + line("M-66 96l16 6 4 14 14 6M30 26l-6 12 10 8", 1, light),
      3,
    ) +
    line("M40 94q6 3 12-1", 1.6, BONE) +
    show(76, 0.76),
  badge: ({ show, light, paint }) =>
    both(
      times(7, (at) =>
        place(
          0,
          100,
          1,
          148 - at * 15,
          flat("M0-74q-4-16 12-24 4 16-12 24z", shade(BRASS, 0.15 + (at % 2) * 0.2), 0.9),
        ),
      ) + line("M96 100H200M92 90H200M92 110H200", 1.2, BRASS, 0.6),
    ) +
    litBy(light)(oval(0, 100, 70), BRASS, "", 3) +
    flat(oval(0, 100, 62), shade(paint, 0.6)) +
    glow(0, 96, 62, light, 0.55) +
    times(28, (at) => place(0, 100, 1, (at * 90) / 7, fill(oval(0, 66, 1), INK, 0.6))) +
    show(100, 0.9),
  deed: ({ show, light }) =>
    dim(0.15) +
    times(30, (at) =>
      place(
        0,
        100,
        1,
        at * 12 + scatter(at) * 8,
        fill(`M0 ${76 + Math.round(scatter(at + 3) * 40)}L-5 240h10z`, at % 2 ? INK : light, 0.35),
      ),
    ) +
    glow(0, 100, 92, tint(light), 0.85) +
    motes(light) +
    show(100, 1.22, -5),
};

function staged(art: Art) {
  const [paint, light] = [paintOf(art.colour, "gold"), lightOf(art.colour, "gold")];
  const show = (y: number, scale: number, turn = 0) =>
    place(0, y, scale, turn, subject(art, light));
  return (
    backdrop(art.backdrop ?? "rays", paint, light) +
    place(100, 0, 1, 0, STAGINGS[art.staging ?? "relic"]({ paint, light, show })) +
    fill(box(-100, 0, 400, 200), "url(#vignette)", 0.65)
  );
}

export const stagedImage = (art: Art) => image([art], "-100 0 400 200", () => staged(art));
