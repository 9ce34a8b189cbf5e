// An investigator's skills, insanity, cards and tokens.
import type { ComponentChildren } from "preact";
import { Illustration } from "../../../shell/art/Illustration";
import * as pictures from "../../../shell/art/pictures";
import { RulesText } from "../../../shell/cards/RulesText";
import { openOnClick } from "../../../shell/table/board/touch";
import { closeSheet } from "../../../shell/table/frame/Sheet";
import { count } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import {
  boardOf,
  cardOf,
  FIRE,
  iconOf,
  keyOf,
  nameOf,
  type Table,
  type TableProps,
} from "../lookups";
import { movesOnCard, movesOnPiece, touchOrRead } from "../moves";
import { DieFace, Pips } from "../symbols";

interface Holding {
  card: string;
  /** What goes after its name. */
  note?: ComponentChildren;
  level?: number;
  /** The carried tokens that it stands for. */
  tokens?: string[];
}

type Props = TableProps & { seat: number };

function holdingsOf(table: Table, seat: number): Holding[] {
  const board = boardOf(table, seat);
  const carried = table.view.tokens.filter((t) => t.carrier === seat && t.kind !== FIRE);
  const marked = (marks: number) => marks > 0 && <small>{count(marks, "mark")}</small>;
  const skills = board.skills.map(({ skill, level, marks }) => ({
    card: skill,
    level,
    note: (
      <>
        {marked(marks)}
        <Pips filled={level} of={table.components.numbers.max_level} label={`level ${level}`} />
      </>
    ),
  }));
  const insanity = {
    card: board.insanity,
    note: (
      <>
        {marked(board.insanity_marks)}
        {board.partner !== null && (
          <small>(with {nameOf(table, boardOf(table, board.partner).id)})</small>
        )}
      </>
    ),
  };
  const cards = board.cards.map(({ card, wounds, marks }) => {
    const { health } = cardOf(table, card);
    const note = (
      <>
        {marked(marks)}
        {health && (
          <small>
            <Icon of={pictures.heart} label="health" />
            {health - wounds}
          </small>
        )}
      </>
    );
    return { card, note };
  });
  const tokens = [...new Set(carried.map(({ kind }) => kind))].map((kind) => {
    const ids = carried.filter((token) => token.kind === kind).map(({ id }) => id);
    const note = ids.length > 1 && <small>×{ids.length}</small>;
    return { card: keyOf(table, kind) as string, tokens: ids, note };
  });
  return [...tokens, ...cards, ...skills, insanity];
}

/** Fire and green dice, which count in every roll that they touch. */
export function Burdens({ table, seat }: Props) {
  const { fire, bonus_dice } = boardOf(table, seat);
  return (
    <>
      {fire > 0 && (
        <small class="aflame">
          <Icon of={pictures.fire} />
          {fire} Fire
        </small>
      )}
      {bonus_dice > 0 && (
        <small class="dice-count">
          <DieFace colour="green" face="blank" /> +{bonus_dice}
          <span class="unseen"> green</span> {bonus_dice > 1 ? "dice" : "die"}
        </small>
      )}
    </>
  );
}

/** Their names alone. */
export function HoldingNames({ table, seat }: Props) {
  const { event } = table;
  const theirs = event && (!("who" in event) || event.who === boardOf(table, seat).id);
  const inEffect = theirs && "source" in event && event.source;
  return (
    <span class="holding-names">
      {holdingsOf(table, seat).map(({ card: key, note }) => {
        const card = cardOf(table, key);
        return (
          <span key={key} data-type={card.type} data-in-effect={key === inEffect}>
            {card.name} {note}
          </span>
        );
      })}
    </span>
  );
}

export function Holdings({ table, seat }: Props) {
  return (
    <div class="holdings">
      {holdingsOf(table, seat).map((holding) => (
        <CardRow key={holding.card} table={table} holder={seat} {...holding} />
      ))}
      {boardOf(table, seat).fire > 0 && (
        <button type="button" class="link" onClick={openOnClick(table, FIRE)}>
          What Fire does
        </button>
      )}
    </div>
  );
}

/** A card with its rules. A touch uses it when that is legal, and otherwise opens it. */
export function CardRow(props: TableProps & Holding & { holder?: number }) {
  const { table, card: key, holder, note, level, tokens = [] } = props;
  const card = cardOf(table, key);
  const moves = [...movesOnCard(table, key, holder), ...movesOnPiece(table, tokens)];
  const reading = level && holder !== undefined ? `piece:${boardOf(table, holder).id}` : key;
  return (
    <button
      type="button"
      class="card-row"
      data-type={card.type}
      onClickCapture={moves.length ? closeSheet : undefined}
      {...touchOrRead(table, card.name, moves, reading)}
      data-thing={`card:${holder ?? ""}:${key}`}
    >
      <span class="thumbnail stays-dark">
        <Illustration small card={{ ...card, icon: iconOf(card) }} />
      </span>
      <span>
        <b>
          {card.name} {note}
        </b>
        <RulesText card={{ ...card, rules: card.rules.slice(0, level) }} />
      </span>
    </button>
  );
}
