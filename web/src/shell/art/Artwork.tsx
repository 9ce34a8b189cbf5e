import "./artwork.css";
import type { Art } from "../../generated/art";
import { address } from "../address";
import { isPackPicture } from "../ui/Icon";
import { Bitmap } from "./Bitmap";
import type { Setting } from "./figures/figure";
import type { Crop } from "./portraits/portrait";

/** A card as a game's `cardOf` gives it, with any picture of the pack's own as its `icon`. */
export interface Illustrated {
  icon: string;
  art?: Art | null;
}

interface Props {
  card: Illustrated;
  framing: Crop | Setting | "thumbnail";
  draw: (art: Art) => string;
}

/** It has no words for a screen reader, since a name always stands beside it. */
export function Artwork({ card, framing, draw }: Props) {
  const isOwn = isPackPicture(card.icon);
  const src = isOwn ? address(card.icon) : draw(card.art ?? {});
  const shown = { class: `artwork as-${framing}`, src };
  if (framing === "thumbnail" && !isOwn) return <Bitmap {...shown} width={448} height={224} />;
  const isSmall = framing === "face" || framing === "piece";
  return isSmall && !isOwn ? <Bitmap {...shown} /> : <img {...shown} alt="" draggable={false} />;
}
