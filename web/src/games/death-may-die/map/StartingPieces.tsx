// The pieces that a map is set up with, where there is no game yet.
import type { CSSProperties } from "preact";
import type { CardFace, SpaceFace } from "../../../generated/death-may-die";
import { capitalise } from "../../../shell/text";
import { PieceArt } from "../boards/Likeness";
import { FIRE } from "../lookups";
import { arrangePieces, type MapLayout, standingRoom } from "./geometry";

export const CULTIST = "cultist";

/** The Cultist or Fire, which an episode can hold and has no card for. */
export const plainPiece = (id: string): CardFace => ({
  id,
  type: id === CULTIST ? "enemy-kind" : "token-kind",
  name: capitalise(id),
  flavour: "",
  icon: id,
  rules: [],
  ...(id === CULTIST && { art: { body: "cultist", colour: "violet" } }),
});

function sortOf({ id, type, figure }: CardFace) {
  if (id === CULTIST || id === FIRE) return id;
  return type === "enemy-kind" ? "monster" : figure ? "bystander" : "token";
}

interface PieceProps {
  card: CardFace;
  many?: number;
  style?: CSSProperties;
}

export function StartingPiece({ card, many = 1, style }: PieceProps) {
  return (
    <span class={`piece starting ${sortOf(card)}`} style={style} aria-hidden="true">
      <span class="base">
        <PieceArt card={card} />
      </span>
      {many > 1 && <b class="life many" data-text={`×${many}`} />}
    </span>
  );
}

/** Each kind among these cards, and how many there are of it. */
export function stacksOf(cards: CardFace[]) {
  const stacks = new Map<string, { card: CardFace; many: number }>();
  for (const card of cards)
    stacks.set(card.id, { card, many: 1 + (stacks.get(card.id)?.many ?? 0) });
  return [...stacks.values()];
}

interface Props {
  layout: MapLayout;
  space: SpaceFace;
  cards: CardFace[];
  scale: number;
}

export function StartingPieces({ layout, space, cards, scale }: Props) {
  const stacks = stacksOf(cards);
  return arrangePieces(standingRoom(layout, space, scale), stacks.length).map((place, index) => (
    <StartingPiece
      key={index}
      {...(stacks[index] as PieceProps)}
      style={{ ...layout.at(place), fontSize: `${place.size / 10}em` }}
    />
  ));
}
