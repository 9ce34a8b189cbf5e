import type { Art, Body, Growth } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, glow, line, litBy, mirrored, oval, place, scatter, times } from "../drawing/ink";
import { BONE, INK, lightOf, paintOf, shade, tint } from "../drawing/palette";
import { backdrop } from "../portraits/backdrops";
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

function modelOf(art: Art): Model {
  const light = lightOf(art.colour ?? art.body_colour, "green");
  return {
    art,
    light,
    solid: litBy(light),
    hide: tint(paintOf(art.body_colour ?? art.colour, "green"), 0.08),
  };
}

function figure(art: Art) {
  const model = modelOf(art);
  const last = art.stage === 4;
  return (
    (last ? glow(100, 96, 100, "#ff4a2e", 0.8) + GROWTHS.tentacles(model) : "") +
    (art.growth ? GROWTHS[art.growth](model) : "") +
    BODIES[art.body ?? "cultist"](last ? { ...model, solid: litBy("#ffb25c") } : model) +
    (last ? GROWTHS.eyes({ ...model, light: "#ff8a66" }) : "")
  );
}

const BOLTS = "M-6 0l-18 52 20 6-34 60 12-48-20-8 22-62zM212 0l14 44-16 8 26 56-6-48 16-10-20-50z";
const ROOFS =
  "M-100 200v-22l12-10 12 10v-8h16v12l14-14 14 12v-14l5-26 5 26v16h14l12-10 12 10v8h18l10-8 10 8v4h46v10z";

/** An Elder One comes nearer with each stage, over a town that shows its size. */
function scene(art: Art) {
  const { stage } = art;
  const colour = stage === 4 ? "red" : (art.colour ?? art.body_colour);
  const [paint, light] = [paintOf(colour, "green"), lightOf(colour, "green")];
  const scale = stage ? 0.64 + stage * 0.1 : 0.94;
  const windows = times(
    22,
    (at) => `M${at * 18 - 92} ${192 + Math.round(scatter(at) * 4)}h2v3h-2z`,
  );
  return (
    backdrop(art.backdrop ?? (stage === 4 ? "vortex" : "moon"), paint, light) +
    ((stage ?? 0) > 2 ? fill(BOLTS, tint(light)) : "") +
    fill("M-100 200v-12q200-16 400 0v12z", shade(paint, 0.9)) +
    place(100 - scale * 100, (stage === 1 ? 224 : 200) - scale * 196, scale, 0, figure(art)) +
    (stage ? mirrored(fill(ROOFS, INK)) + fill(windows, stage > 2 ? "#ff8a3c" : "#ffd45e") : "")
  );
}

export type Setting = "piece" | "scene";

/** The address of a figure's picture: cut out and square as a piece, or twice as wide as a scene. */
export const figureImage = (art: Art, setting: Setting = "piece") =>
  setting === "scene"
    ? image([art, setting], "-100 0 400 200", () => scene(art))
    : image([art, setting], "-4 -6 208 208", () => figure(art));
