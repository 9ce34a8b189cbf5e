// The details dialog for a card, an enemy, a Location or an Investigator.
import type { LocationView } from "../../../generated/cultistorm";
import { capitalise, count, listing } from "../../../shell/text";
import {
  boardOf,
  cardOf,
  investigatorName,
  keyOf,
  nameOf,
  type SeatProps,
  type Table,
  type TableProps,
} from "../lookups";
import { prospectOf, verdict } from "../planning";
import { MissingSymbols, Needs, Portrait } from "../symbols";
import { Face, Gallery } from "./Face";

const PRICES = ["1 Trophy", "2 matching Trophies", "2 matching Trophies"];

/** An Investigator's three abilities, of which the first `learned` are in force. */
export function Abilities({
  table,
  id,
  learned = 0,
}: TableProps & { id: string; learned?: number }) {
  return cardOf(table, id).character?.knowledge.map((key, level) => (
    <Face
      key={key}
      table={table}
      card={key}
      note={`Level ${level + 1}: ${level < learned ? "learned" : `costs ${PRICES[level]}`}.`}
    />
  ));
}

function InvestigatorBody({ table, seat }: SeatProps) {
  const { id, hand, items, support, knowledge, deck, discards, ranged } = boardOf(table, seat);
  const { flavour, character } = cardOf(table, id);
  const piles: [string, string[]][] = [
    ["Hand", hand],
    ["Items and support", [...items, ...support.map(({ card }) => card)]],
    ["Discards", discards],
  ];
  return (
    <>
      <p class="flavour">{[character?.title, flavour].filter(Boolean).join(". ")}</p>
      <p>
        {ranged ? "Ranged: reaches any Cultist in a column." : "Melee: reaches the lowest Cultist."}{" "}
        The deck has {count(deck, "card")} left.
      </p>
      <h3>Forbidden Knowledge</h3>
      <div class="gallery">
        <Abilities table={table} id={id} learned={knowledge.length} />
      </div>
      {piles.map(
        ([title, cards]) =>
          cards.length > 0 && [
            <h3 key={title}>{title}</h3>,
            <Gallery key="cards" table={table} cards={cards} />,
          ],
      )}
    </>
  );
}

function LocationBody({ table, at }: TableProps & { at: LocationView }) {
  const holder = at.seal_holder === null ? "Nobody" : investigatorName(table, at.seal_holder);
  const trophies = `${at.trophies} of ${table.view.trophies_to_seal} ${capitalise(at.symbol)} Trophies`;
  const facts = [
    at.active ? "It has a Shrine, so its text is in force." : "Its text waits for a Shrine.",
    at.sealed ? "It is sealed." : `It has ${trophies}. ${holder} has its Gate Seal.`,
    at.die
      ? `The Cultist die adds ${capitalise(at.die)} to every enemy here.`
      : "Its die is blank.",
    at.ward > 0 && `It is warded for ${count(at.ward, "Cultist Phase")}.`,
  ];
  const enemies = [...at.column, ...at.old_ones].map(({ id }) => id);
  return (
    <>
      <p>{facts.filter(Boolean).join(" ")}</p>
      <Gallery table={table} cards={[at.id]} />
      {enemies.map((id) => (
        <EnemyBody key={id} table={table} id={id} />
      ))}
    </>
  );
}

/** The symbols that an enemy really needs, and how each Investigator would fare against it. */
function EnemyBody({ table, id }: TableProps & { id: string }) {
  const enemies = table.view.locations.flatMap((at) => [...at.column, ...at.old_ones]);
  const { needs = [], eaten = [], in_front } = enemies.find((enemy) => enemy.id === id) ?? {};
  return (
    <div class="dossier">
      <Face table={table} card={id} />
      <div class="stack">
        <p>
          With its Location and the Cultist die it needs <Needs of={needs} />
        </p>
        {in_front && <p class="warning">Defeat it this round, or the game is lost.</p>}
        {eaten.length > 0 && <p>It has devoured {listing(eaten.map((e) => nameOf(table, e)))}.</p>}
        {table.view.investigators.map((_, seat) => {
          const prospect = prospectOf(table, seat, id);
          return (
            prospect && (
              <p key={seat} class="aim" data-odds={verdict(prospect).odds}>
                <Portrait table={table} seat={seat} />
                <span class="chip-name">{investigatorName(table, seat)}</span>
                <span class="odds">{verdict(prospect, true).words}</span>
                <MissingSymbols of={prospect} />
              </p>
            )
          );
        })}
      </div>
    </div>
  );
}

function body(table: Table, key: string) {
  const { investigators, locations } = table.view;
  const its = ({ id }: { id: string }) => keyOf(table, id) === key;
  const seat = investigators.findIndex(its);
  if (seat >= 0) return <InvestigatorBody table={table} seat={seat} />;
  const at = locations.find(its);
  if (at) return <LocationBody table={table} at={at} />;
  const enemy = locations.flatMap(({ column, old_ones }) => [...column, ...old_ones]).find(its);
  if (enemy) return <EnemyBody table={table} id={enemy.id} />;
  return (
    <div class="alone">
      <Face table={table} card={key} />
    </div>
  );
}

export function card(key: string, table: Table) {
  const face = table.components.cards[key];
  return face && { title: face.name, body: <Body table={table} cardKey={key} /> };
}

// The log asks for every line whether it has a card, so the work waits until one is opened.
const Body = ({ table, cardKey }: TableProps & { cardKey: string }) => body(table, cardKey);
