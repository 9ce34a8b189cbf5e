import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import * as pictures from "../../../shell/art/pictures";
import { Icon } from "../../../shell/parts/Icon";
import { textOf } from "../../../shell/parts/RulesText";
import { type AtTable, cardOf, iconOf, read, typeOf } from "../box";
import { Pips, type Sign } from "../symbols";

interface Props extends AtTable {
  card: string;
  /** In place of the symbols that the card gives by itself. */
  pips?: Sign[][];
  /** Its Time markers. */
  markers?: number;
  drafted?: boolean;
  /** What a touch does. Otherwise it opens the card. */
  does?: ButtonHTMLAttributes;
  children?: ComponentChildren;
}

/** A card that is in play, folded small. */
export function Chip({ table, card: key, pips, markers, drafted, does, children }: Props) {
  const card = cardOf(table, key);
  return (
    <button
      type="button"
      class="chip"
      title={`${card.name}: ${textOf(card)}`}
      data-type={typeOf(card)}
      data-card={key}
      data-drafted={drafted}
      onClick={read(table, key)}
      {...does}
      data-thing={key}
    >
      <Icon of={iconOf(card)} />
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
