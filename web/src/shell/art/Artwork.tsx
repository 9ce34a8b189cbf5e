import "./artwork.css";
import type { Art } from "../../generated/art";
import { isPackPicture } from "../ui/Icon";

/** A card as a game's `cardOf` gives it, with any picture of the pack's own as its `icon`. */
export interface Illustrated {
  icon: string;
  art?: Art | null;
}

interface Props {
  card: Illustrated;
  kind: string;
  draw: (art: Art) => string;
}

/** It has no words for a screen reader, since a name always stands beside it. */
export function Artwork({ card, kind, draw }: Props) {
  const source = isPackPicture(card.icon) ? card.icon : draw(card.art ?? {});
  return <img class={`artwork ${kind}`} src={source} alt="" draggable={false} />;
}
