import { signal } from "@preact/signals";
import { textOf } from "../../../shell/cards/RulesText";
import { boardOf, cardOf, type SeatProps, type Table } from "../lookups";
import { withSymbols } from "../symbols";

/** The places in the hand that are marked for discarding, which can still be unmarked. */
const marks = signal<{ prompt?: string; places: number[] }>({ places: [] });

const promptKey = ({ code, prompt }: Table) => `${code} ${prompt?.id}`;

const marked = (table: Table) =>
  marks.value.prompt === promptKey(table) ? marks.value.places : [];

export const isMarkedForDiscard = (table: Table, index: number) => marked(table).includes(index);

export function toggleDiscard(table: Table, index: number) {
  const others = marked(table).filter((place) => place !== index);
  const places = isMarkedForDiscard(table, index) ? others : [...others, index];
  marks.value = { prompt: promptKey(table), places };
}

export function Refill({ table, seat }: SeatProps) {
  const { hand, hand_size } = boardOf(table, seat);
  const discards = marked(table).flatMap((place) => hand[place] ?? []);
  const label = `${discards.length ? `Discard ${discards.length}` : "Keep all"}, refill to ${hand_size}`;
  const key = [...discards.map((card) => `discard:${card}`), "refill"].join(" ");
  const { prompt } = table;
  const refill = () =>
    discards.length && prompt ? table.commit(prompt, { key, label }) : table.play(key);
  return (
    <>
      <div class="panel-body" data-scrolls>
        <p class="hint">
          <b>Touch any cards that you want to be rid of.</b> Touch again to keep one.
        </p>
        {[...new Set(hand)].map((card) => (
          <p key={card} class="option-rules">
            <b>{cardOf(table, card).name}:</b> {withSymbols(textOf(cardOf(table, card)))}
          </p>
        ))}
      </div>
      <div class="decide">
        <button
          type="button"
          class="button primary"
          data-move="refill"
          aria-disabled={false}
          onClick={refill}
        >
          {label}
        </button>
      </div>
    </>
  );
}
