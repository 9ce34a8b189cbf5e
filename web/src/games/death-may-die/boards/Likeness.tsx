import type { CardFace } from "../../../generated/death-may-die";
import { Figure } from "../../../shell/art/Figure";
import { Illustration } from "../../../shell/art/Illustration";
import { Portrait } from "../../../shell/art/Portrait";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, elderOneOf, FIRE, faceOf, iconOf, type Table, type TableProps } from "../lookups";

/** The Elder One's card, as its stage now shows it. */
export function elderOneNow(table: Table) {
  const { card, stages } = elderOneOf(table);
  const own = cardOf(table, card);
  return { ...own, art: cardOf(table, stages[table.view.stage - 1] ?? card).art ?? own.art };
}

interface Props extends TableProps {
  thing: string;
  crop?: "face" | "wide";
}

/** An investigator as the night has left them, an enemy's figure, or a token's picture. */
export function Likeness({ table, thing, crop = "face" }: Props) {
  const card = thing === table.view.elder_one ? elderOneNow(table) : faceOf(table, thing);
  const board = table.view.investigators.find(({ id }) => id === thing);
  const { madness_at, fatal_wounds } = table.components.numbers;
  if (board) {
    return (
      <Portrait
        card={card}
        crop={crop}
        madness={board.sanity / madness_at}
        wounds={board.wounds / fatal_wounds}
        dead={board.fate === "killed"}
      />
    );
  }
  return <PieceArt card={card} />;
}

/** An enemy's figure, or a token's picture. */
export function PieceArt({ card }: { card: CardFace }) {
  if (card.type !== "token-kind" || card.art?.body) return <Figure card={card} />;
  if (card.art?.face) return <Portrait card={card} crop="face" />;
  if (card.id === FIRE) return <Icon of={iconOf(card)} />;
  // The brightest staging, so that it stands out from the floor.
  const art = card.art && { ...card.art, staging: "deed" as const };
  return <Illustration small card={{ ...card, art, icon: iconOf(card) }} />;
}
