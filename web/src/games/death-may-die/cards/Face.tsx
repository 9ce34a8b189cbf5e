import "./cards.css";
import type { ComponentChildren } from "preact";
import type { CardFace } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { CardFrame } from "../../../shell/cards/CardFrame";
import { RulesText } from "../../../shell/cards/RulesText";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, iconOf, type TableProps, typeOf } from "../lookups";
import { DiceCount, SUMMONING } from "../symbols";

interface Props {
  card: CardFace;
  /** How many of a skill's paragraphs have been reached. */
  level?: number;
  /** More text, after the rules. */
  children?: ComponentChildren;
}

export function Face({ card, level, children }: Props) {
  const { name, flavour, health, dice, summoning } = card;
  return (
    <CardFrame
      type={card.type}
      typeName={typeOf(card)}
      icon={iconOf(card)}
      art={card.art}
      name={name}
      corner={
        summoning && (
          <>
            <Icon of={SUMMONING} /> Summoning
          </>
        )
      }
    >
      {(health || dice?.some(Boolean)) && (
        <p class="face-numbers">
          {health && (
            <span>
              <Icon of={pictures.heart} /> {health} health
            </span>
          )}
          {dice && <DiceCount dice={dice} />}
        </p>
      )}
      {flavour && <p class="flavour">{flavour}</p>}
      <RulesText card={card} level={level} />
      {children}
    </CardFrame>
  );
}

/** A card with its sides, if it has any, to its left and right. */
export function Spread({ table, card }: TableProps & { card: CardFace }) {
  return (
    <div class="spread">
      <Face card={card} />
      {card.sides?.map((side) => (
        <Face key={side} card={cardOf(table, side)} />
      ))}
    </div>
  );
}
