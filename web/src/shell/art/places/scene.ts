import type { Art, Colour, Scene } from "../../../generated/art";
import { image } from "../drawing/image";
import { fill, glow, litBy, MOTTLE, place } from "../drawing/ink";
import { INK, lightOf, mix, paintOf, shade } from "../drawing/palette";
import { DOOMS } from "./dooms";
import { box, pool, type View } from "./scenery";
import { TOWN } from "./town";
import { WILDS } from "./wilds";

const VIEWS: Record<Scene, View> = { ...TOWN, ...WILDS, ...DOOMS };

const SKIES: Record<Scene, Colour> = {
  street: "navy",
  asylum: "green",
  tavern: "orange",
  church: "blue",
  dome: "violet",
  shops: "gold",
  college: "navy",
  lighthouse: "teal",
  telegraph: "blue",
  tram: "olive",
  pier: "pink",
  museum: "teal",
  wreck: "red",
  desert: "orange",
  abbey: "teal",
  mirrors: "violet",
  mountains: "blue",
  forest: "green",
  storm: "violet",
  flood: "teal",
  herald: "gold",
  procession: "red",
};

/** A place by night, on the page that portraits and figures use. */
function scene(art: Art) {
  const word = art.scene ?? "street";
  const [paint, light] = [paintOf(art.colour, SKIES[word]), lightOf(art.colour, SKIES[word])];
  const haze = (distance: number) => mix(INK, mix(paint, light, distance * 0.2), distance * 0.9);
  const sky =
    fill(box(-200, 0, 400, 200), shade(paint, 0.78)) +
    pool(0, 120, 380, 150, paint, 1) +
    pool(0, 130, 260, 80, light, 0.6) +
    glow(0, 90, 100, light, 0.25);
  return (
    place(100, 0, 1, 0, sky + VIEWS[word]({ solid: litBy(light), paint, light, haze })) +
    MOTTLE +
    place(-100, 0, 0.4, 0, fill(box(0, 0, 1000, 500), "url(#mottle)", 0.3)) +
    fill(box(-100, 0, 400, 200), "url(#vignette)", 0.6)
  );
}

export const sceneImage = (art: Art) => image([art], "-100 0 400 200", () => scene(art));
