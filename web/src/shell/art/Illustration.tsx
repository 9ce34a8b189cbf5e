import { Icon, isPackPicture } from "../ui/Icon";
import type { Illustrated } from "./Artwork";
import { Figure } from "./Figure";
import { Portrait } from "./Portrait";

/** The picture on a card in full: the pack's own, or what its art names, or else its icon. */
export function Illustration({ card }: { card: Illustrated }) {
  const art = isPackPicture(card.icon) ? undefined : card.art;
  if (art?.body) return <Figure card={card} setting="scene" />;
  if (art?.face) return <Portrait card={card} crop="wide" />;
  return <Icon of={card.icon} />;
}
