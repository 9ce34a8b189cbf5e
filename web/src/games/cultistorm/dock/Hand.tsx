import "./hand.css";
import noDraw from "~icons/game-icons/card-discard";
import search from "~icons/game-icons/magnifying-glass";
import type { CardFace } from "../../../generated/cultistorm";
import { Illustration } from "../../../shell/art/Illustration";
import * as pictures from "../../../shell/art/pictures";
import { textOf } from "../../../shell/cards/RulesText";
import { listing, range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import {
  boardOf,
  cardOf,
  copyAt,
  investigatorName,
  openOnClick,
  type SeatProps,
  seatOf,
  type Table,
} from "../lookups";
import { answerProps } from "../moves";
import { paymentPartFor, paymentProps } from "../payment";
import {
  drafted,
  helpedBy,
  pickCard,
  pickedCard,
  planningSeat,
  putCardDown,
  supportKey,
  undraft,
} from "../planning";
import { Pip, Portrait, withSymbols } from "../symbols";
import { isMarkedForDiscard, toggleDiscard } from "./Refill";

export function Hand({ table, seat, wide }: SeatProps & { wide: boolean }) {
  const { hand } = boardOf(table, seat);
  return (
    <div class="hand" data-own data-scrolls>
      {hand.map((card, index) => (
        <HeldCard
          key={`${card} ${copyAt(hand, index)}`}
          {...{ table, seat, card, index }}
          letters={wide ? LEGIBLE / Math.max(4, hand.length) : 0}
        />
      ))}
    </div>
  );
}

function touchProps(table: Table, card: string, index: number, ally?: number) {
  if (table.prompt?.kind === "refill") {
    return {
      "aria-pressed": isMarkedForDiscard(table, index),
      onClick: () => toggleDiscard(table, index),
    };
  }
  const answer = answerProps(table, card, "discard");
  if (answer || planningSeat(table) === undefined) return answer;
  if (ally !== undefined) return { onClick: () => undraft(table, supportKey(table, card, ally)) };
  const up = pickedCard(table)?.index === index;
  return { "aria-pressed": up, onClick: up ? putCardDown : () => pickCard(table, index, card) };
}

interface HeldProps extends SeatProps {
  card: string;
  index: number;
  letters: number;
}

/** The letters that fit on all the cards of a wide hand. A longer text is read when it is picked up. */
const LEGIBLE = 560;

function HeldCard({ table, seat, card: key, index, letters }: HeldProps) {
  const card = cardOf(table, key);
  const copy = copyAt(boardOf(table, seat).hand, index);
  const promise = drafted(table, seat, "support").filter(([lent]) => lent === key)[copy - 1]?.[1];
  const ally = promise === undefined ? undefined : seatOf(table.view, promise);
  const helped = ally === undefined ? helpedBy(table, seat, key) : [];
  const names = listing(helped.map((other) => investigatorName(table, other)));
  return (
    <button
      type="button"
      class="held stays-dark"
      title={`${card.name}: ${textOf(card)}`}
      data-card={key}
      data-unique={card.icons?.unique}
      data-drafted={ally !== undefined}
      data-discarding={isMarkedForDiscard(table, index)}
      data-wanted={helped.length > 0}
      onClick={openOnClick(table, key)}
      {...touchProps(table, key, index, ally)}
      {...paymentProps(table, seat, paymentPartFor(table, seat, "card", key, copy))}
      data-thing={`hand:${seat}:${key}:${copy}`}
    >
      <span class="held-art">
        <Illustration small card={card} />
        {card.icons && <Pip of={card.icons.symbol} />}
        <CardIcons card={card} />
      </span>
      <b class="held-name">{card.name}</b>
      {textOf(card).length <= letters && <span class="held-text">{withSymbols(textOf(card))}</span>}
      {ally !== undefined && (
        <span
          class="held-for"
          role="img"
          aria-label={`Drafted for ${investigatorName(table, ally)}`}
        >
          <span class="held-word">For</span> <Portrait table={table} seat={ally} drafted />
        </span>
      )}
      {helped.length > 0 && (
        <span class="held-for" role="img" aria-label={`It would help ${names}`}>
          <span class="held-word">Helps</span>
          {helped.slice(0, 1).map((other) => (
            <Portrait key={other} table={table} seat={other} />
          ))}
        </span>
      )}
    </button>
  );
}

/** The icons of an Investigator card, and what each means. */
export function iconMeanings({ icons }: CardFace) {
  const all: [boolean | undefined, string, string][] = [
    [icons?.unique, pictures.medal, "Unique: costs no Insanity as support"],
    [icons?.no_draw, noDraw, "Draw no card after playing it"],
    ...range(icons?.search ?? 0).map((): [boolean, string, string] => [
      true,
      search,
      "In hand: a search draws 1 more Item",
    ]),
  ];
  return all.flatMap(([shown, icon, words]) => (shown ? [{ icon, words }] : []));
}

function CardIcons({ card }: { card: CardFace }) {
  return (
    <span class="held-icons">
      {iconMeanings(card).map(({ icon, words }, index) => (
        <Icon key={index} of={icon} label={words} />
      ))}
    </span>
  );
}
