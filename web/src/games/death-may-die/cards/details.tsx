// The details dialog for a card, a piece, a space or a pile.
import type { TokenView } from "../../../generated/death-may-die";
import { textOf } from "../../../shell/cards/RulesText";
import { movesOf } from "../../../shell/table/board/touch";
import { capitalise, count, listing } from "../../../shell/text";
import {
  boardOf,
  cardOf,
  elderOneOf,
  episodeOf,
  FIRE,
  faceOf,
  gatesIn,
  keyOf,
  kindOf,
  nameOf,
  spaceOf,
  type Table,
  type TableProps,
  whereIs,
} from "../lookups";
import { routes, runAlong } from "../routes";
import { rules } from "../rules";
import { DiceCount } from "../symbols";
import { Face, Spread } from "./Face";

const faces = (table: Table, keys: string[]) => (
  <div class="gallery">
    {keys.map((key, index) => (
      <Face key={index} card={cardOf(table, key)} />
    ))}
  </div>
);

const whyNot = (reason?: string) => reason && <p class="warning">{reason}</p>;

/** Why the prompt refuses a move that names this card. */
const barredFor = (table: Table, card: string) =>
  Object.entries(table.prompt?.barred ?? {}).find(([key]) => key.split(":")[1] === card)?.[1];

function box(table: Table, key: string) {
  const [episode, elderOne] = [episodeOf(table), elderOneOf(table)];
  const mode = table.components.modes[table.view.mode] as string;
  if (key === episode.card) {
    return (
      <>
        <p class="flavour">{episode.story}</p>
        <p>
          <b>{episode.goal}</b>
        </p>
        {faces(table, [key, ...episode.actions, ...Object.values(episode.kinds), mode])}
      </>
    );
  }
  if (key !== elderOne.card) return;
  return (
    <>
      <p class="flavour">{elderOne.story}</p>
      <p>
        Stage {table.view.stage} is showing. The dice and effects of every revealed stage add up.
      </p>
      {faces(table, [...elderOne.stages, ...Object.values(elderOne.kinds)])}
    </>
  );
}

function CardBody({ table, cardKey: key }: TableProps & { cardKey: string }) {
  const card = cardOf(table, key);
  const investigator = table.components.investigators[card.id];
  const board = table.view.investigators.find(({ id }) => id === card.id);
  if (investigator?.card === key && board) {
    return (
      <>
        <p>
          {investigator.title}. <span class="flavour">{card.flavour}</span>
        </p>
        {board.id === table.view.investigators[table.prompt?.seat ?? -1]?.id &&
          whyNot(board.skills.map(({ skill }) => barredFor(table, skill)).find(Boolean))}
        <div class="gallery">
          {board.skills.map(({ skill, level }) => (
            <Face key={skill} card={cardOf(table, skill)} level={level} />
          ))}
        </div>
        {faces(table, [board.insanity, ...board.cards.map((held) => held.card)])}
      </>
    );
  }
  return (
    box(table, key) ?? (
      <>
        {whyNot(barredFor(table, card.type === "episode-action" ? card.id : key))}
        <Spread table={table} card={card} />
      </>
    )
  );
}

/** A figure covers the middle of its room, and whoever touched it may have meant to go there. */
function RunThere({ table, space }: TableProps & { space: string }) {
  const route = routes(table).get(space);
  if (!route) return null;
  const run = () => {
    table.openedCause.value = undefined;
    runAlong(table, route);
  };
  return (
    <p class="actions run-there">
      <button type="button" class="button primary" onClick={run}>
        Run there
      </button>
      {route.move.preview?.text}
    </p>
  );
}

/** The episode's actions on a token that is at hand, each lit or with its reason. */
function TokenActions({ table, token }: TableProps & { token: TokenView }) {
  const { prompt } = table;
  if (prompt?.kind !== "act") return null;
  if (![token.space, token.bars].includes(boardOf(table, prompt.seat).space)) return null;
  return (episodeOf(table).actions_on[token.kind] ?? []).map((key) => {
    const card = cardOf(table, key);
    const move = table.move(`action:${card.id}`);
    const act = () => {
      table.openedCause.value = undefined;
      if (move) table.play(move.key);
    };
    return (
      <p key={key} class="actions run-there">
        <button type="button" class="button primary" disabled={!move} onClick={act}>
          {card.name}
        </button>
        {move ? textOf(card) : prompt.barred[`action:${card.id}`]}
      </p>
    );
  });
}

function piece(table: Table, id: string) {
  if (kindOf(id) === FIRE) return rules.find((rule) => rule.id === FIRE);
  const enemy = table.view.enemies.find((one) => one.id === id);
  const token = table.view.tokens.find((one) => one.id === id);
  const { health } = faceOf(table, id);
  const hidden = table.view.face_down[kindOf(id)] ?? [];
  const body = (
    <>
      {whyNot(table.prompt?.barred[`attack:${id}`])}
      {enemy && (
        <p class="face-numbers">
          {Math.max(0, enemy.health - enemy.wounds)} of {enemy.health} health left.
          <DiceCount dice={[enemy.black_dice, enemy.green_dice]} />
        </p>
      )}
      {token && health && (
        <p class="face-numbers">
          {Math.max(0, health - token.wounds)} of {health} health left.
        </p>
      )}
      {token && <TokenActions table={table} token={token} />}
      <RunThere table={table} space={whereIs(table.view, id) ?? ""} />
      <CardBody table={table} cardKey={keyOf(table, id) as string} />
      {hidden.length > 0 && (
        <p>Still face down: {listing(hidden.map((kind) => faceOf(table, kind).name))}.</p>
      )}
    </>
  );
  return { title: nameOf(table, id), body };
}

function space(table: Table, id: string) {
  const room = spaceOf(table, id);
  if (!room) return;
  const { investigators, enemies, tokens, run, exits } = table.view;
  const here = [...investigators.filter(({ fate }) => !fate), ...enemies, ...tokens]
    .filter((thing) => thing.space === id)
    .map((thing) => nameOf(table, thing.id));
  const beyond = (exits[id] ?? []).map((to) => spaceOf(table, to)?.name ?? to);
  const tooFar =
    investigators[run.runner]?.space === id ? "You are here." : "It is out of this Run's reach.";
  const body = (
    <>
      {whyNot(
        movesOf(table, "run").length
          ? (table.prompt?.barred[`run:${id}`] ?? tooFar)
          : table.prompt?.barred.run,
      )}
      {room.flavour && <p class="flavour">{room.flavour}</p>}
      {gatesIn(table.view, room).map((colour) => (
        <p key={colour}>{capitalise(colour)} Gate: Mythos cards summon enemies here.</p>
      ))}
      <p>{here.length ? `Here: ${listing(here)}.` : "Nothing is here."}</p>
      <p>{beyond.length ? `It leads to ${listing(beyond)}.` : "No way out is open."}</p>
    </>
  );
  return { title: room.name, body };
}

function discards(table: Table) {
  const { mythos_deck, mythos_discards, summoning_symbols } = table.view;
  const body = (
    <>
      <p>
        The deck has {count(mythos_deck, "card")}. The discards, latest first, show{" "}
        {count(summoning_symbols, "Summoning symbol")}. At{" "}
        {table.components.numbers.symbols_to_advance}, the Elder One advances.
      </p>
      {faces(table, mythos_discards.toReversed())}
    </>
  );
  return { title: "Mythos discards", body };
}

export function card(cause: string, table: Table) {
  const [sort, id = ""] = cause.split(":");
  if (!table.view) return;
  if (sort === "piece") return piece(table, id);
  if (sort === "space") return space(table, id);
  if (sort === "discards") return discards(table);
  const known = table.components.cards[cause];
  // The log asks about each of its lines, so the body is drawn only when it is opened.
  return known && { title: known.name, body: <CardBody table={table} cardKey={cause} /> };
}
