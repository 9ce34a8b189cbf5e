import "./cards.css";
import { Frame } from "../../../shell/parts/Frame";
import { Icon } from "../../../shell/parts/Icon";
import { RulesText } from "../../../shell/parts/RulesText";
import { capital } from "../../../shell/words";
import { type AtTable, type Box, cardOf, iconOf, nameOf, typeName, typeOf } from "../box";
import { meanings } from "../dock/Hand";
import { illustrated, Needs, Pip, pipWords } from "../symbols";

/** `note` says how the card stands in this game. */
export function Face({ table, card: key, note }: { table: Box; card: string; note?: string }) {
  const card = cardOf(table, key);
  const { name, flavour, icons, creed, character } = card;
  const corner = icons?.symbol ?? (creed?.sect && [creed.sect]);
  const facts = [
    note,
    character && `${character.title ? `${character.title}. ` : ""}${capital(character.fights)}.`,
    creed && (creed.sect ? `Sect: ${capital(creed.sect)}.` : "It has no sect and gives no Trophy."),
    creed?.worships && `Worships ${nameOf(table, creed.worships)}.`,
    creed?.wave === 2 && "Second wave.",
  ].filter(Boolean);
  return (
    <Frame
      type={typeOf(card)}
      typeName={typeName(card)}
      icon={iconOf(card)}
      name={name}
      corner={corner && <Pip of={corner} />}
    >
      {creed && <Needs of={creed.symbols} />}
      {icons && (
        <p>
          <b>In your own fight: </b>
          {capital(pipWords(icons.symbol))}.
        </p>
      )}
      <RulesText card={card} illustrate={illustrated} />
      {meanings(card).map(({ icon, words }, index) => (
        <p key={index} class="fact">
          <Icon of={icon} /> {words}.
        </p>
      ))}
      {facts.length > 0 && <p class="fact">{facts.join(" ")}</p>}
      {flavour && <p class="flavour">{flavour}</p>}
    </Frame>
  );
}

export function Gallery({ table, cards }: AtTable & { cards: string[] }) {
  return (
    <div class="gallery">
      {cards.map((card, index) => (
        <Face key={index} table={table} card={card} />
      ))}
    </div>
  );
}
