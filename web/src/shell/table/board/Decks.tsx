// What a seat knows of a co-op's decks, its stored cards, and the choice among cards that it looks at.
import "./decks.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../generated/api";
import * as pictures from "../../art/pictures";
import { capitalise, listing } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { argumentOf, movesOf, touch, verbOf } from "./touch";

interface Placed {
  card?: string | null;
  seen_by?: number[];
  shown?: boolean;
}

interface DecksView {
  piles: { id: string; name: string; is_deck: boolean; top: Placed[]; bottom: Placed[] }[];
  hands: Placed[][];
  stored: { card: string; holder: number | null }[];
}

interface Props {
  table: Table;
  decks?: DecksView | null;
  face(card: string): ComponentChildren;
  /** The investigator in a seat. */
  nameOf(seat: number): string;
}

/** The card, if the seat on screen may see it. The view trails a shared device that was put down. */
export function cardSeen({ state }: Pick<Table, "state">, one?: Placed) {
  const isSeen = one?.shown || (state.seat !== null && one?.seen_by?.includes(state.seat));
  return (isSeen && one?.card) || undefined;
}

const ACTIONS: Record<string, string> = {
  bury: "To the bottom",
  "put-next": "Put on top",
  "keep-card": "Keep this",
  "play-stored": "Take this",
};

const TITLES: Record<string, string> = {
  "keep-one": "Keep one card",
  "choose-stored": "Take a stored card",
};

const ordinal = (index: number) => ["1st", "2nd", "3rd"][index] ?? `${index + 1}th`;

/** A button over the board while there is anything to know, and the dialogs behind it. */
export function Decks(props: Props) {
  const { table, decks } = props;
  const [isOpen, setOpen] = useState(false);
  const [putAside, setPutAside] = useState<string>();
  const { prompt } = table;
  if (!decks) return null;
  const choices = choicesOf(table, decks);
  if (prompt && choices.length) {
    return (
      <>
        <DecksButton onClick={() => setPutAside(undefined)}>See the cards</DecksButton>
        {putAside !== prompt.id && (
          <Choice {...props} choices={choices} onClose={() => setPutAside(prompt.id)} />
        )}
      </>
    );
  }
  const placed = decks.piles.flatMap(({ top, bottom }) => [...top, ...bottom]);
  const seen = placed.filter((one) => one.shown || one.seen_by?.length).length;
  const counts = [seen && `${seen} seen`, decks.stored.length && `${decks.stored.length} stored`];
  if (!counts.some(Boolean)) return null;
  return (
    <>
      <DecksButton onClick={() => setOpen(true)}>{counts.filter(Boolean).join(", ")}</DecksButton>
      {isOpen && (
        <Dialog title="Seen and stored cards" kind="deck-cards" onClose={() => setOpen(false)}>
          <Known {...props} decks={decks} />
        </Dialog>
      )}
    </>
  );
}

function DecksButton({ onClick, children }: { onClick(): void; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="decks-button"
      aria-haspopup="dialog"
      data-no-skip
      onClick={onClick}
    >
      <Icon of={pictures.cards} label="Cards:" /> {children}
    </button>
  );
}

interface CardChoice {
  card?: string;
  moves: Move[];
}

/** The cards that the open question is about, each with its moves. */
function choicesOf(table: Table, { hands }: DecksView): CardChoice[] {
  if (table.prompt?.kind === "choose-stored")
    return table.prompt.moves.map((move) => ({ card: argumentOf(move), moves: [move] }));
  const moves = movesOf(table, ...Object.keys(ACTIONS));
  if (!moves.length && !table.move("put-back")) return [];
  return (hands[table.prompt?.seat ?? -1] ?? []).map((one, index) => ({
    card: cardSeen(table, one),
    moves: moves.filter((move) => argumentOf(move) === String(index + 1)),
  }));
}

function Choice({
  table,
  decks,
  face,
  choices,
  onClose,
}: Props & { choices: CardChoice[]; onClose(): void }) {
  const { kind = "", question, seat = -1 } = table.prompt ?? {};
  const general = movesOf(table, "put-back", "show-cards");
  const isSecret = kind !== "choose-stored" && decks?.hands[seat]?.some(({ shown }) => !shown);
  const isOrdering = choices.some(({ moves }) => !moves.length);
  const title = TITLES[kind] ?? (isSecret ? "Only you see this" : "Everyone sees this");
  return (
    <Dialog title={title} kind="deck-cards" onClose={onClose}>
      <p>{question}</p>
      <ol class="deck-row">
        {choices.map(({ card, moves }, index) => (
          <li key={`${index} ${card}`}>
            {kind === "arrange" && choices.length > 1 && <b>{ordinal(index)} from the top</b>}
            {card && face(card)}
            {moves.map((move) => (
              <button
                key={move.key}
                type="button"
                class="button"
                aria-description={move.label}
                {...touch(table, move.key)}
              >
                {isOrdering ? "Put next" : ACTIONS[verbOf(move)]}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <div class="actions">
        {general.map(({ key, label }) => (
          <button
            key={key}
            type="button"
            class={key === "put-back" ? "button primary" : "button"}
            {...touch(table, key)}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Known({ table, decks, face, nameOf }: Props & { decks: DecksView }) {
  const placed = (one: Placed, where: string) => {
    const card = cardSeen(table, one);
    const who = one.shown ? "everyone" : listing((one.seen_by ?? []).map(nameOf)) || "nobody";
    return (
      <li key={where}>
        {where && <b>{where}</b>}
        {card ? face(card) : <span class="face-down stays-dark">Face down</span>}
        <small>Seen by {who}</small>
      </li>
    );
  };
  const holders = [...new Set(decks.stored.map(({ holder }) => holder))];
  return (
    <>
      {decks.piles.map(({ id, name, is_deck, top, bottom }) => (
        <section key={id}>
          <h3>{capitalise(name)}</h3>
          <ol class="deck-row">
            {top.map((one, index) => placed(one, is_deck ? `${ordinal(index)} from the top` : ""))}
            {bottom.map((one, index) =>
              placed(one, `${ordinal(bottom.length - 1 - index)} from the bottom`),
            )}
          </ol>
        </section>
      ))}
      {holders.map((holder) => (
        <section key={holder}>
          <h3>Stored {holder === null ? "on the table" : `with ${nameOf(holder)}`}</h3>
          <ul class="deck-row">
            {decks.stored.map(
              (one, index) => one.holder === holder && <li key={index}>{face(one.card)}</li>,
            )}
          </ul>
        </section>
      ))}
    </>
  );
}
