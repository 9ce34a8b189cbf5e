import type { Art, Body, Growth } from "../../../generated/art";
import { image } from "../drawing/image";
import {
  fill,
  glow,
  line,
  litBy,
  loomingIn,
  MOTTLE,
  mirrored,
  oval,
  place,
  scatter,
  times,
  VIGNETTE,
} from "../drawing/ink";
import { BONE, INK, lightOf, mix, paintOf, shade } from "../drawing/palette";
import { backdrop } from "../portraits/backdrops";
import { portrait } from "../portraits/portrait";
import { coil, type Drawing, eyeball, type Model, wing } from "./anatomy";
import * as beasts from "./beasts";
import * as gods from "./gods";
import * as people from "./people";

const { fishMan, gauntFlyer, ...otherBeasts } = beasts;
const BODIES: Record<Body, Drawing> = {
  ...people,
  ...otherBeasts,
  ...gods,
  "fish-man": fishMan,
  "gaunt-flyer": gauntFlyer,
};

/** Each is drawn behind the body. */
const GROWTHS: Record<Growth, Drawing> = {
  tentacles: ({ solid, art }) =>
    mirrored(
      times(3, (at) =>
        solid(
          coil(86, 176 - at * 22, 186 + at * 14, 104 + at * 8, 18, 26, at % 2 ? -360 : 380),
          shade(paintOf(art.colour, "green"), 0.15),
          "",
          4,
        ),
      ),
    ),
  wings: (model) => mirrored(wing(model)),
  halo: ({ light }) =>
    glow(100, 52, 56, light) +
    line(oval(100, 48, 38), 2.5, light) +
    times(16, (at) => place(100, 48, 1, at * 22.5, fill("M-2-40L0-49 2-40z", light))),
  mist: ({ light }) =>
    glow(100, 140, 70, light, 0.4) +
    mirrored(
      fill(
        times(3, (at) => coil(100, 186 - at * 26, 184, 124 - at * 10, 20, 16, 420)),
        light,
        0.4,
      ),
    ),
  eyes: ({ light }) =>
    times(8, (at) =>
      eyeball(
        100 + Math.cos(at * 0.56 + 2.75) * 82,
        94 + Math.sin(at * 0.56 + 2.75) * 80,
        6 + (at % 2) * 3,
        light,
      ),
    ),
  spines: ({ solid }) =>
    solid(
      times(9, (at) => coil(100, 100, -180 + at * 22.5, 90, 20, 0, (at - 4) * -12)),
      BONE,
      "",
      4,
    ),
};

const HUMAN: Art["body"][] = ["person", "cultist", "ghost", "mummy", "king"];

function modelOf(art: Art): Model {
  const usual = lightOf(art.colour ?? art.body_colour, "green");
  const light = art.stage === 4 ? mix(usual, "#ff7a3c", 0.75) : usual;
  const hide = paintOf(art.body_colour ?? art.colour, "green");
  return { art, light, hide, solid: (HUMAN.includes(art.body) ? litBy : loomingIn)(light) };
}

function figure(model: Model) {
  const { stage, growth, body } = model.art;
  return (
    (stage === 4 ? GROWTHS.tentacles(model) : "") +
    (growth ? GROWTHS[growth](model) : "") +
    BODIES[body ?? "cultist"](model)
  );
}

/** A piece is paler than in its scene, and edged with light, to lift it off a dark board. */
export function piece(art: Art) {
  const model = modelOf(art);
  const edge = mix(model.light, model.hide, 0.3);
  return (
    MOTTLE +
    figure({ ...model, solid: (d) => line(d, 5, edge) }) +
    figure({ ...model, hide: mix(model.hide, model.light, 0.26) })
  );
}

/** A person is seen from close by, as on their portrait. */
function closeUp(art: Art) {
  const model = modelOf(art);
  const growth = art.growth ? GROWTHS[art.growth](model) : "";
  return portrait(
    art,
    0,
    0,
    false,
    art.growth === "halo" ? place(-72, -8, 1.75, 0, growth) : place(-48, -40, 1.5, 0, growth),
  );
}

const BOLTS =
  "M-14 0l-9 22 8 9-16 24 7 12-14 30 4 16-10 40M-15 31l15 14-3 16M-24 67l-22 10-9 22M222 0l8 26-9 10 18 26-5 14 16 28-3 44M239 62l20 6 8 22";
const ROOFS =
  "M-100 200v-22l12-10 12 10v-8h16v12l14-14 14 12v-14l5-26 5 26v16h14l12-10 12 10v8h18l10-8 10 8v4h46v10z";

/** How large a body is, and where its top lies, at each stage. */
const NEARNESS = [
  [0.7, 62],
  [0.92, 22],
  [1.12, 4],
  [1.45, -4],
];
const WATCHERS = [
  [-62, 40, 13],
  [-20, 96, 8],
  [-4, 22, 9],
  [206, 26, 11],
  [224, 92, 14],
  [266, 48, 8],
] as const;

/** An Elder One comes nearer with each stage, over a town that shows its size. */
function scene(art: Art) {
  const { stage } = art;
  if (art.body === "person" && !stage) return closeUp(art);
  const model = modelOf(art);
  const colour = stage === 4 ? "red" : (art.colour ?? art.body_colour);
  const [paint, light] = [paintOf(colour, "green"), lightOf(colour, "green")];
  const [scale = 1, top = 0] = stage
    ? (NEARNESS[stage - 1] ?? [])
    : HUMAN.includes(art.body)
      ? [1.36, 12]
      : [1.04, 2];
  const windows = times(
    30,
    (at) => `M${at * 13 - 92} ${193 + Math.round(scatter(at) * 4)}h1.2v2h-1.2z`,
  );
  return (
    MOTTLE +
    backdrop(art.backdrop ?? "vortex", paint, light) +
    (art.body === "radiance"
      ? fill("M-100 0h400v200h-400z", INK, 0.65)
      : glow(100, 84, 150, light, 0.6)) +
    ((stage ?? 0) > 2 ? line(BOLTS, 2.4, light, 0.5) + line(BOLTS, 0.9, "#fff") : "") +
    (stage === 4 ? WATCHERS.map(([x, y, size]) => eyeball(x, y, size, "#ffb25c")).join("") : "") +
    place(100 - scale * 100, top, scale, 0, figure({ ...model, hide: shade(model.hide, 0.22) })) +
    times(
      5,
      (at) =>
        `<g transform="translate(${at * 80 - 60} ${196 - (at % 2) * 6})scale(2.6 1)">${glow(0, 0, 36, mix(paint, light, 0.4), 0.7)}</g>`,
    ) +
    (stage
      ? times(3, (at) => place(at * 140 - 34, 57, 0.7, 0, fill(ROOFS))) +
        fill("M-100 192h400v8h-400z") +
        fill(windows, "#ffd45e")
      : "") +
    VIGNETTE
  );
}

export type Setting = "piece" | "scene";

/** The address of a figure's picture: cut out and square as a piece, or twice as wide as a scene. */
export const figureImage = (art: Art, setting: Setting = "piece") =>
  setting === "scene"
    ? image([art, setting], "-100 0 400 200", () => scene(art))
    : image([art, setting], "-4 -6 208 208", () => piece(art));
