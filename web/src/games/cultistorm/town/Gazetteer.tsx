import shrine from "~icons/game-icons/fire-shrine";
import type { LocationView } from "../../../generated/cultistorm";
import { Icon } from "../../../shell/parts/Icon";
import { textOf } from "../../../shell/parts/RulesText";
import { type AtTable, cardOf, nameOf } from "../box";
import { Sigil } from "../symbols";

/** What a Location does, and whether it does so yet. */
export function PlaceText({ table, at }: AtTable & { at: LocationView }) {
  const text = textOf(cardOf(table, at.id));
  return (
    <span class="place-text" data-active={at.active} title={text}>
      {at.active ? <Icon of={shrine} label="Activated" /> : <i>Dormant:</i>} {text}
    </span>
  );
}

/** The Locations' texts, for a screen on which their cards are too narrow to hold them. */
export function Gazetteer({ table }: AtTable) {
  return (
    <ul class="gazetteer" aria-label="What the Locations do">
      {table.view.locations.map((at) => (
        <li key={at.id}>
          <Sigil of={at.symbol} />
          <b>{nameOf(table, at.id)}</b>
          <PlaceText table={table} at={at} />
        </li>
      ))}
    </ul>
  );
}
