import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Illustration } from "../../../shell/art/Illustration";
import * as pictures from "../../../shell/art/pictures";
import { textOf } from "../../../shell/cards/RulesText";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, openOnClick, type TableProps, typeOf } from "../lookups";
import { type GameSymbol, Pips } from "../symbols";

interface Props extends TableProps {
  card: string;
  /** In place of the symbols that the card gives by itself. */
  pips?: GameSymbol[][];
  /** Its Time markers. */
  markers?: number;
  drafted?: boolean;
  /** What a touch does. Otherwise it opens the card. */
  buttonProps?: ButtonHTMLAttributes;
  children?: ComponentChildren;
}

/** A card in play, shown as a small button. */
export function Chip({ table, card: key, pips, markers, drafted, buttonProps, children }: Props) {
  const card = cardOf(table, key);
  return (
    <button
      type="button"
      class="chip"
      title={`${card.name}: ${textOf(card)}`}
      data-type={typeOf(card)}
      data-card={key}
      data-drafted={drafted}
      onClick={openOnClick(table, key)}
      {...buttonProps}
      data-thing={key}
    >
      <span class="thumbnail">
        <Illustration small card={card} />
      </span>
      <span class="chip-name">{card.name}</span>
      <Pips of={pips ?? card.gives} />
      {markers !== undefined && (
        <b>
          <Icon of={pictures.hourglass} label="Rounds left:" />
          {markers}
        </b>
      )}
      {children && <b>{children}</b>}
    </button>
  );
}
