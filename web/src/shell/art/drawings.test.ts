// @vitest-environment happy-dom
import { h, render } from "preact";
import { expect, test } from "vitest";
import type { Art } from "../../generated/art";
import words from "../../generated/art-words.json";
import { stagedImage } from "./cards/staging";
import { figureImage } from "./figures/figure";
import { Portrait } from "./Portrait";
import { sceneImage } from "./places/scene";
import { portraitImage } from "./portraits/portrait";
import { roomImage } from "./rooms/room";

const furnish = (art: Art) =>
  roomImage({ art, floor: "stone", width: 144, height: 96, doors: [], seed: 0 });
const DRAWN_BY: Record<string, (art: Art) => string> = {
  body: figureImage,
  growth: figureImage,
  room: furnish,
  furnishings: furnish,
  scene: sceneImage,
  staging: stagedImage,
};

test.each(Object.entries(words))("each word for %s has a drawing of its own", (part, listed) => {
  const draw = DRAWN_BY[part] ?? portraitImage;

  const drawings = listed.map((word) => draw({ [part]: part === "furnishings" ? [word] : word }));

  expect(new Set(drawings).size).toBe(listed.length);
  for (const drawing of drawings) expect(drawing).not.toMatch(/NaN|undefined|style=/);
  // Only a room is always turned into pixels, and so can afford a filter.
  if (draw !== furnish) for (const drawing of drawings) expect(drawing).not.toContain("<filter");
});

test("harm shows in three steps on each track, and death over both", () => {
  const shares = [0, 0.24, 0.25, 0.5, 0.75, 1];
  const count = (images: string[]) => new Set(images).size;

  expect(count(shares.map((madness) => portraitImage({}, "face", { madness })))).toBe(4);
  expect(count(shares.map((wounds) => portraitImage({}, "face", { wounds })))).toBe(4);
  expect(portraitImage({}, "face", { dead: true })).not.toBe(portraitImage({}, "face"));
});

test("any body looks different at each of an Elder One's stages", () => {
  for (const body of words.body) {
    const stages = [1, 2, 3, 4].map((stage) => figureImage({ body, stage } as Art, "scene"));
    expect(new Set(stages).size).toBe(4);
  }
});

test("a pack's own picture wins over its art", () => {
  const [box, icon] = [document.createElement("div"), "data:image/png;base64,AAAA"];

  render(h(Portrait, { card: { icon, art: { face: "woman" } } }), box);

  expect(box.querySelector("img")?.getAttribute("src")).toBe(icon);
});
