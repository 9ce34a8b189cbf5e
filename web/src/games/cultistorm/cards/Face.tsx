import "./cards.css";
import { CardFrame } from "../../../shell/cards/CardFrame";
import { RulesText } from "../../../shell/cards/RulesText";
import { capitalise } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { iconMeanings } from "../dock/Hand";
import { cardOf, iconOf, type TableProps, typeName, typeOf, type WithComponents } from "../lookups";
import { Needs, Pip, pipLabel, withSymbols } from "../symbols";

/** `note` says how the card stands in this game. */
export function Face({
  table,
  card: key,
  note,
}: {
  table: WithComponents;
  card: string;
  note?: string;
}) {
  const card = cardOf(table, key);
  const { name, flavour, icons, creed, character } = card;
  const corner = icons?.symbol ?? (creed?.sect && [creed.sect]);
  const facts = [
    note,
    character && `${character.title ? `${character.title}. ` : ""}${capitalise(character.fights)}.`,
    creed &&
      (creed.sect ? `Sect: ${capitalise(creed.sect)}.` : "It has no sect and gives no Trophy."),
    creed?.worships && `Worships ${creed.worships_name}.`,
    creed?.wave === 2 && "Second wave.",
  ].filter(Boolean);
  return (
    <CardFrame
      type={typeOf(card)}
      typeName={typeName(card)}
      icon={iconOf(card)}
      art={card.art}
      name={name}
      corner={corner && <Pip of={corner} />}
    >
      {creed && <Needs of={creed.symbols} />}
      {icons && (
        <p>
          <b>In your own fight: </b>
          {capitalise(pipLabel(icons.symbol))}.
        </p>
      )}
      <RulesText card={card} illustrate={withSymbols} />
      {iconMeanings(card).map(({ icon, words }, index) => (
        <p key={index} class="fact">
          <Icon of={icon} /> {words}.
        </p>
      ))}
      {facts.length > 0 && <p class="fact">{facts.join(" ")}</p>}
      {flavour && <p class="flavour">{flavour}</p>}
    </CardFrame>
  );
}

export function Gallery({ table, cards }: TableProps & { cards: string[] }) {
  return (
    <div class="gallery">
      {cards.map((card, index) => (
        <Face key={index} table={table} card={card} />
      ))}
    </div>
  );
}
