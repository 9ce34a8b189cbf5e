/** A face in three-quarter view, turned to the left. The eyes are at y 84, and the chin at 137. */

import type { Art, Build, Mood, Nose } from "../../../generated/art";
import { fill, flat, glow, line, oval, type Solid, within } from "../drawing/ink";
import { BONE, INK, mix, shade, tint } from "../drawing/palette";

export interface Sitter {
  art: Art;
  solid: Solid;
  skin: string;
  hair: string;
  light: string;
  /** From 0 to 3. */
  madness: number;
  eyes: "open" | "shut" | "burning";
}

/** What is added to the jaw's width, the chin's length and the cheek's fullness. */
const BUILDS: Record<Build, [jaw: number, chin: number, cheek: number]> = {
  slim: [0, 0, 0],
  "square-jawed": [6, 1, 1],
  gaunt: [-1, 4, -4],
  plump: [7, -1, 6],
};

/** How far each brow's inner end drops, how wide the eyes are, and how each corner of the mouth lifts. */
const MOODS: Record<Mood, [frown: number, open: number, far: number, near: number, arch: number]> =
  {
    calm: [0, 4.4, 0, 0.5, 0],
    stern: [3, 3.8, -2, -2.5, 0],
    fierce: [5.5, 4, -1, -3.5, 0],
    wry: [1.5, 3.4, 0, 4, 4],
    haunted: [-3.5, 5.8, -1.5, -2, 0],
    eager: [-0.5, 5.6, 2, 4, 2],
  };

/** The ridge from the brow to the tip, which lies near (81, 103). */
const NOSES: Record<Nose, [ridge: string, width: number]> = {
  "straight-nosed": ["M87 82Q86 91 80 101q-1 4 5 5", 0],
  "hook-nosed": ["M87 81Q77 91 76 104q2 3 9 3", 1],
  "broad-nosed": ["M87 85Q87 93 80 99q-4 6 4 7", 4],
  "snub-nosed": ["M87 86Q87 94 82 99q-1 4 4 5", -1],
};

function outline({ face, build }: Art) {
  const [wide, long, cheek] = BUILDS[build ?? "slim"];
  const [jaw, chin] = face === "man" ? [wide, long] : [wide * 0.7 - 3, long - 3];
  return (
    `M100 36C80 36 68 48 67 66L66 76Q69 82 67 87Q${63 - cheek / 3} 95 ${66 - cheek / 3} 101` +
    `C${69 - cheek} 112 ${72 - jaw - cheek / 2} 120 ${77 - jaw / 1.5} ${130 + chin}` +
    `Q${81 - jaw / 2} ${139 + chin} ${95 + jaw} ${137 + chin}` +
    `C${106 + jaw} ${134 + chin} ${120 + jaw} ${125 + jaw / 2} ${126 + jaw / 3} 110L135 90C142 60 130 36 100 36z`
  );
}

function eye({ art, eyes, madness, light, skin }: Sitter, x: number, half: number, side: number) {
  const open = MOODS[art.mood ?? "calm"][1] + madness * 1.1 + (art.face === "woman" ? 0.5 : 0);
  const [inner, outer] = [x - side * half, x + side * half];
  if (eyes === "shut") return line(`M${inner} 85Q${x} 90 ${outer} 85`, 1.8);
  const lid = `M${inner} 86C${x - side * half * 0.5} ${84 - open} ${x + side * half * 0.5} ${83 - open} ${outer} 84`;
  const white = `${lid}Q${x + side} ${85.5 + open} ${inner} 86z`;
  if (eyes === "burning")
    return (
      glow(x, 86, half + 11, INK, 1) +
      fill(white) +
      line(white, 4) +
      glow(x, 84, 10, light, 0.8) +
      fill(oval(x + 1, 84, 2.4), tint(light, 0.8))
    );
  const iris = 3.7 - madness * 0.7;
  const lashes =
    art.face === "woman" ? `M${outer - side * 5} 81l${side * 9} -1l${-side * 4} 5z` : "";
  const pupil =
    fill(oval(x + 1.5, 83.8, iris), madness > 2 ? INK : shade(light, 0.68)) +
    fill(oval(x + 1.5, 83.8, iris * 0.55)) +
    line(lid, 4, INK, 0.3) +
    fill(oval(x + 0.2, 83.2, madness > 1 ? 0 : 0.9), "#fff");
  return (
    fill(white, mix(BONE, madness > 1 ? "#ffffff" : skin, 0.2)) +
    within(white, pupil) +
    line(lid, art.face === "woman" ? 2.1 : 1.7) +
    line(
      `M${x - half * 0.5} ${86.5 + open / 2}Q${x + side * 3} ${87 + open / 2} ${outer} 85`,
      0.6,
      INK,
      0.6,
    ) +
    fill(lashes)
  );
}

function brows({ art, hair, madness }: Sitter) {
  const [mood, , , , arch] = MOODS[art.mood ?? "calm"];
  const frown = madness > 0 ? -2 - madness * 1.6 : mood;
  const thick = { man: 4.6, youth: 3.2, woman: 2.4 }[art.face ?? "man"];
  const y = 76 + frown - madness;
  const top = 70 - madness;
  return fill(
    `M93 ${y + 1}l1 ${-thick}Q106 ${top - arch - thick / 2} 112 ${top + 1 - arch}L119 ${77 - arch / 2}Q108 ${top + thick - arch} 93 ${y + 1}z` +
      `M84 ${y + 1}l-1 ${-thick}Q74 ${top} 69 ${top + 2}L65 77Q72 ${top + 2 + thick} 84 ${y + 1}z`,
    shade(hair, art.age === "old" ? 0.5 : 0.7),
  );
}

function mouth({ art, skin, madness, eyes }: Sitter) {
  const [, , far, near] = MOODS[art.mood ?? "calm"];
  const y = art.face === "man" ? 117 : 115;
  if (madness > 2 && eyes === "open") {
    const grin = `M74 ${y - 5}Q88 ${y + 1} 110 ${y - 8}Q102 ${y + 13} 88 ${y + 11}Q78 ${y + 8} 74 ${y - 5}z`;
    const teeth = `M74 ${y - 1}Q88 ${y + 10} 110 ${y - 5}M79 100v40M84 100v40M90 100v40M96 100v40M102 100v40`;
    return flat(grin, BONE, 1.6) + within(grin, line(teeth, 0.8));
  }
  if (madness > 1)
    return (
      flat(`M79 ${y + 3}Q87 ${y - 6} 101 ${y + 4}Q89 ${y + 9} 79 ${y + 3}z`, "#2b070e") +
      line(`M83 ${y + 1}q5-2 12 0`, 2, BONE)
    );
  const painted = art.face === "woman" && art.age !== "old";
  const lip = painted ? mix(skin, "#9c1024", 0.78) : mix(skin, "#7a2426", 0.36);
  const full = (art.nose === "broad-nosed" ? 1.5 : 0) + (art.face === "woman" ? 1 : 0);
  const [left, right] = [`78 ${y - far}`, `102 ${y - near}`];
  const parting = `M${left}Q83 ${y - 1} 87 ${y + 0.5}Q94 ${y} ${right}`;
  return (
    fill(`M82 ${y + 7 + full}q8 1 16-3q-3 7-11 6z`, shade(skin), 0.8) +
    fill(
      `${parting}Q96 ${y + 5 + full} 87 ${y + 5 + full}Q81 ${y + 4 + full} ${left}z`,
      lip,
      painted ? 1 : 0.6,
    ) +
    fill(`${parting}L91 ${y - 2.5 - full}l-4 1.5l-3-1.5z`, shade(lip, 0.35)) +
    line(`M84 ${y + 3}h5`, 1, tint(skin, 0.5), 0.6) +
    line(parting, 1.3) +
    line(`M102 ${y - near - 2}q2 1 1.5 4`, 0.8, INK, 0.6)
  );
}

function shadows({ art, skin, light, madness }: Sitter) {
  const dark = mix(shade(skin, 0.72), shade(light, 0.6), 0.2);
  const soft = art.build === "plump" || (art.face !== "man" && art.build !== "gaunt");
  const side = soft
    ? "M114 30Q124 56 118 74Q125 90 117 106Q112 124 94 142H150V30z"
    : "M110 30Q120 52 114 68L120 80L118 93Q106 100 106 108Q111 120 103 128L94 146H150V30z";
  const sockets =
    "M91 77Q104 70 119 77L116 87Q106 78 95 88L90 90zM65 77Q75 73 85 78L85 88Q77 79 66 86z";
  const bags = "M95 88q10 9 21-2q-4 13-13 11zM68 87q8 7 15 0q-4 10-11 8z";
  const lines = {
    young: "",
    "middle-aged": "M98 103q6 5 7 12M78 106l-3 7M98 92q7 3 14-2M80 62q14-4 28 0",
    old: "M98 102q9 8 8 22M78 105q-5 7-3 15M97 92q8 5 17-2M70 92q5 3 10 0M76 60q16-5 34 0M78 66q14-4 30 0M117 85l6-2M117 88l6 2M88 70l1 7M84 131q6-2 12 0",
  }[art.age ?? "young"];
  return (
    glow(103, 102, 17, "#c8352e", art.face === "woman" ? 0.32 : 0.16) +
    fill(
      "M72 58Q84 48 100 54Q92 62 90 70Q80 66 70 70zM69 93l8 2-6 9zM97 95l15-2-11 8z",
      tint(skin, 0.45),
      0.45,
    ) +
    `<g transform="translate(-6 0)">${fill(side, dark, 0.34)}</g>` +
    fill(side, dark) +
    glow(105, 82, 19, dark, 0.6) +
    glow(76, 83, 13, dark, 0.6) +
    glow(100, 142, 34, dark, 0.5) +
    fill(sockets, dark, 0.8) +
    (art.build === "gaunt" ? fill("M64 100q9 4 10 20l-8 4z", dark, 0.8) : "") +
    fill(bags, shade(skin, 0.75), madness * 0.27 + (art.mood === "haunted" ? 0.35 : 0)) +
    line(lines, 0.9, shade(skin, 0.7), 0.75) +
    (art.hat ? fill("M50 30H150V86Q104 70 60 79z", dark, 0.75) : "")
  );
}

function nose({ art, skin }: Sitter) {
  const [ridge, width] = NOSES[art.nose ?? (art.face === "man" ? "straight-nosed" : "snub-nosed")];
  const wing = 95 + width;
  return (
    fill(`${ridge}L90 100L90 82z`, tint(skin, 0.16)) +
    fill(`M90 82Q90 94 ${wing} 99q4 5 0 8l-7 4l-7-6q8 0 8-5z`, shade(skin, 0.62), 0.85) +
    line(ridge, 1.1, shade(skin, 0.85)) +
    fill(`M87 105q4-4 ${wing - 87} -.5q-3 1.5-8 1z`) +
    line(`M${wing} 99q3 3 1 6`, 0.8, INK, 0.7)
  );
}

export function face(sitter: Sitter) {
  const { art, solid, skin } = sitter;
  return (
    solid(outline(art), skin, shadows(sitter), 0) +
    solid(
      "M125 86q7-9 12-2q2 12-9 21q-5 0-4-6z",
      shade(skin, 0.5),
      line("M128 89q5-5 5 1l-4 8", 1),
      2,
    ) +
    nose(sitter) +
    eye(sitter, 76, 6.8, -1) +
    eye(sitter, 104.5, 9.2, 1) +
    brows(sitter) +
    mouth(sitter)
  );
}
