import type { Art } from "../../generated/art";
import { Icon, isPackPicture } from "../ui/Icon";
import { Artwork, type Illustrated } from "./Artwork";
import { stagedImage } from "./cards/staging";
import { figureImage } from "./figures/figure";
import { sceneImage } from "./places/scene";
import { portraitImage } from "./portraits/portrait";

interface Props {
  card: Illustrated;
  /** For up to about 200 px wide. It is then kept as pixels, which cost nothing to paint again. */
  small?: boolean;
}

function illustrate(art: Art) {
  if (art.body) return figureImage(art, "scene");
  if (art.face) return portraitImage(art, "wide");
  return art.scene ? sceneImage(art) : stagedImage(art);
}

/** The picture of any card: the pack's own, or its art. It fills its parent. */
export function Illustration({ card, small }: Props) {
  if (!card.art && !isPackPicture(card.icon)) return <Icon of={card.icon} />;
  return <Artwork card={card} framing={small ? "thumbnail" : "scene"} draw={illustrate} />;
}
