/** Figures that are, or were, people. Each has a portrait's head. */

import { fill, flat, glow, line, mirrored, oval, place, times } from "../drawing/ink";
import { BONE, BRASS, INK, mix, paintOf, shade, tint } from "../drawing/palette";
import { clothes } from "../portraits/clothes";
import { hairBehind } from "../portraits/hair";
import { EYEWEAR, HATS } from "../portraits/hats";
import { head, sitterOf } from "../portraits/portrait";
import { prop } from "../portraits/props";
import { coil, creases, type Drawing, ember, limb, type Model, maw, talons } from "./anatomy";

const SKIRTS = ["dress", "robe", "shawl"];
const HEM = "l-13-7-8 9-12-8-10 8-11-8-12 8-8-8-14 6";

/** Puts what was drawn for a portrait on a figure's shoulders. */
const atNeck = (marks: string) => place(50, -3, 0.48, 0, marks);

function headwear({ art, solid }: Model) {
  const hat = art.hat && HATS[art.hat];
  return (
    (art.eyewear ? EYEWEAR[art.eyewear](solid) : "") +
    (hat ? hat[1](solid, paintOf(art.hat_colour, hat[0])) : "")
  );
}

function arms({ art, solid, light }: Model, cloth: string, skin: string, width: number) {
  return (
    solid(talons(142, 132, 85, 26), skin, "", 1) +
    solid(limb(`126 84 ${width + 3}, 140 106 ${width}, 142 126 ${width - 3}`), cloth, "", 7) +
    solid(limb(`74 84 ${width + 3}, 60 112 ${width}, 46 103 ${width - 3}`), cloth, "", 5) +
    (art.prop
      ? place(41, 93, 0.66, -6, prop(art.prop, solid, skin, light))
      : solid(talons(43, 99, -120, 26, -70), skin, "", 1))
  );
}

export const person: Drawing = (model) => {
  const { art, solid } = model;
  const sitter = { ...sitterOf(art), solid };
  const cloth = paintOf(art.clothes_colour, art.colour ?? "black");
  const skirted = art.face === "woman" || SKIRTS.includes(art.clothes ?? "");
  const legs = limb("90 140 20, 85 166 14, 81 188 10") + limb("112 140 20, 117 166 14, 122 188 10");
  const lower = skirted
    ? solid(
        `M70 88H132L122 116Q140 150 146 192${HEM}Q64 150 80 116z`,
        cloth,
        creases("M88 122L78 186M102 124v62M114 122l12 64") + fill("M70 110h60v7H70z", INK, 0.7),
        20,
      )
    : solid(legs, shade(cloth, 0.45)) +
      solid("M64 195q2-9 22-9v9zM117 186q20 0 22 9h-22z", "#24212e", "", 2) +
      solid(
        "M68 88H134L126 118Q132 150 150 174l-20-4-6 6-16-6-9-34-7 38-14-4-18 4L76 118z",
        cloth,
        creases("M98 92v40M78 130l10 2M112 132l10-2") + fill("M70 114h60v6H70z", INK, 0.7),
        18,
      );
  const collar = `<clipPath id="collar"><path d="M60 100H150L156 190L100 214L52 190z"/></clipPath><g clip-path="url(#collar)">${clothes({ ...sitter, art: { ...art, clothes_colour: art.clothes_colour ?? art.colour ?? "black" } })}</g>`;
  return (
    lower + arms(model, cloth, sitter.skin, 15) + atNeck(hairBehind(sitter) + collar + head(sitter))
  );
};

function robed(model: Model, cloth: string, gown: string) {
  const { art, solid, light } = model;
  const sigil = line(`${oval(98, 108, 8)}M98 96v24M89 104l18 8M107 104l-18 8`, 1.5, light, 0.9);
  return (
    solid(
      gown,
      cloth,
      fill("M88 90h20l6 110H82z", INK, 0.45) +
        creases("M78 124L66 186M122 122l12 64M84 140l-6 50") +
        sigil,
      22,
    ) +
    solid("M40 104L70 100 66 128 48 150zM132 104l20 16 2 44-20-26z", shade(cloth, 0.25), "", 4) +
    arms(model, cloth, mix("#b4bdb0", light, 0.3), 21) +
    solid(
      "M78 62H122Q138 70 142 88Q116 92 98 102Q80 92 60 90Q64 70 78 62z",
      cloth,
      line("M60 86Q80 88 98 98Q116 88 142 84", 2, BRASS),
      14,
    ) +
    solid(
      art.hat
        ? "M98 14Q70 22 72 66Q96 90 126 66Q128 20 98 14z"
        : "M112 3Q72 18 70 66Q96 90 127 66Q128 34 112 3z",
      cloth,
      "",
      12,
    ) +
    fill("M96 28Q78 40 78 64Q94 82 113 64Q112 40 96 28z") +
    ember(87, 51, 4.4, light, 20) +
    ember(103, 51, 4.8, light, -20) +
    atNeck(headwear(model))
  );
}

const clothOf = ({ art, hide }: Model) =>
  art.clothes_colour ? paintOf(art.clothes_colour, "red") : hide;

export const cultist: Drawing = (model) =>
  robed(model, clothOf(model), `M72 72H128Q132 140 146 192${HEM}Q70 140 72 72z`);

export const ghost: Drawing = (model) =>
  glow(100, 100, 96, model.light, 0.4) +
  robed(
    model,
    tint(clothOf(model), 0.45),
    `M72 72H128Q134 120 128 140H72z${times(5, (at) => coil(79 + at * 11, 130, 96 - at * 11, 74 + (at % 2) * 16, 17, 22, -170))}`,
  ) +
  fill(oval(95, 66, 4, 7), model.light, 0.8);

export const king: Drawing = (model) =>
  mirrored(
    model.solid(
      times(4, (at) => coil(78, 84 + at * 22, 150 - at * 8, 86 - at * 6, 26, 26, 200)),
      shade(model.hide, 0.3),
    ),
  ) + cultist({ ...model, art: { hat: "crown", eyewear: "mask", ...model.art } });

export const mummy: Drawing = (model) => {
  const { solid, light, hide } = model;
  const linen = mix(BONE, hide, 0.35);
  const wraps = creases(
    times(26, (at) => `M20 ${20 + at * 7}l160 ${at % 3 ? 16 : -14}`),
    1,
  );
  return (
    solid(coil(126, 110, 30, 70, 7, 40, 90) + coil(76, 140, 150, 56, 7, 40, -60), linen, "", 1) +
    solid(
      `${limb("88 130 22, 80 162 14, 84 186 11, 68 193 7") + limb("112 130 22, 120 160 14, 128 186 11, 140 193 7")}M70 74H132L118 112l6 24H77l6-24z`,
      linen,
      wraps,
      10,
    ) +
    arms(model, linen, shade(linen), 10) +
    solid(
      "M62 76L86 68H114L140 76 150 150l-12-12-4 16-10-56Q100 108 76 96z",
      "#5a1f30",
      line("M76 84q23 26 48 0", 4, BRASS),
      6,
    ) +
    solid(
      "M80 40Q78 16 100 16T119 42L117 52 110 56 107 72 96 80 87 72 85 56 79 52z",
      linen,
      fill(
        "M80 35l16 6-1 9-13-1zM115 34l-15 7 1 9 13-2zM98 49l-4 9h7zM82 54l6 3-1 12zM116 52l-9 6 1 12z",
      ) + creases("M76 30l46-8M76 24l46 8M100 18l-3 10 3 6"),
      5,
    ) +
    maw(97, 67, 20, 14) +
    ember(89, 44, 3, light, 20) +
    ember(107, 43, 3, light, -20) +
    atNeck(headwear(model))
  );
};

export const pharaoh: Drawing = ({ solid, hide, light }) => {
  const night = "#2c2440";
  const stripes = fill(
    times(8, (at) => `M50 ${22 + at * 9}h100v4H50z`),
    night,
  );
  return (
    glow(100, 44, 60, light) +
    line(oval(100, 46, 42), 2.5, light) +
    mirrored(
      solid(
        times(4, (at) =>
          coil(92, 150 + at * 8, 200 - at * 13, 112 - at * 12, 20, 26, at % 2 ? -380 : 380),
        ),
        shade(hide, 0.2),
        "",
        5,
      ),
    ) +
    mirrored(
      solid(talons(26, 74, -100, 26), night, "", 1) +
        solid(
          limb("76 88 17, 46 108 11, 26 76 7"),
          night,
          line("M24 88l14-8M58 94l6 14", 4, BRASS),
          3,
        ),
    ) +
    solid(
      `M70 82H130L116 128Q124 170 144 193${HEM}Q76 170 84 128z`,
      night,
      fill("M80 126h40v7H80zM94 133h12l6 52H88z", BRASS) + fill(oval(100, 150, 3, 6), hide),
      10,
    ) +
    solid("M66 80H134Q130 114 100 116Q70 114 66 80z", BRASS, line("M74 84q26 40 52 0", 5, hide)) +
    solid(
      "M100 14Q122 14 128 32L140 70L120 80V100H110V76H90V100H80V80L60 70L72 32Q78 14 100 14z",
      BRASS,
      stripes,
      6,
    ) +
    flat("M84 34H116Q118 62 100 76Q82 62 84 34z", INK) +
    flat("M96 76h8l2 16H94zM100 6q8 8 0 26q-8-18 0-26z", BRASS) +
    mirrored(ember(92, 53, 4.4, light, 25)) +
    ember(100, 43, 4.4, light, 90)
  );
};
