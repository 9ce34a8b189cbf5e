import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { RulesText } from "../../../shell/parts/RulesText";
import { count } from "../../../shell/words";
import { type AtSeat, boardOf, cardOf, type Table } from "../box";
import { illustrated } from "../symbols";

/** The places in the hand that are marked for discarding, which can still be unmarked. */
const marks = signal<{ prompt?: string; places: number[] }>({ places: [] });

const marked = ({ prompt }: Table) => (marks.value.prompt === prompt?.id ? marks.value.places : []);

export const isCastOff = (table: Table, index: number) => marked(table).includes(index);

export function toggleCastOff(table: Table, index: number) {
  const others = marked(table).filter((place) => place !== index);
  const places = isCastOff(table, index) ? others : [...others, index];
  marks.value = { prompt: table.prompt?.id, places };
}

/** Plays one move for each prompt of the seat, until none is left. */
export function useMoves(table: Table, seat: number) {
  const [left, setLeft] = useState<string[]>([]);
  useEffect(() => {
    const [next, ...rest] = left;
    if (!next || table.prompt?.seat !== seat) return;
    setLeft(table.move(next) ? rest : []);
    table.play(next);
  }, [left, table.prompt?.id]);
  return setLeft;
}

export function Refill({ table, seat, play }: AtSeat & { play(moves: string[]): void }) {
  const { hand, hand_size } = boardOf(table, seat);
  const going = marked(table).flatMap((place) => hand[place] ?? []);
  const drawn = Math.max(0, hand_size - hand.length + going.length);
  const last = going.at(-1);
  const draw = drawn ? `draw ${count(drawn, "card")}` : "go on";
  return (
    <>
      <div class="counsel">
        <p class="hint">Touch any cards that you want to be rid of. Touch again to keep one.</p>
        {last && <RulesText card={cardOf(table, last)} illustrate={illustrated} />}
      </div>
      <div class="decide">
        <button
          type="button"
          class="button primary"
          data-move="refill"
          aria-disabled={false}
          onClick={() => play([...going.map((card) => `discard:${card}`), "refill"])}
        >
          {going.length ? `Discard ${going.length}, ${draw}` : `Keep all, ${draw}`}
        </button>
      </div>
    </>
  );
}
