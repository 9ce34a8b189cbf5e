import "./dice.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Die, RollView } from "../../../generated/death-may-die";
import { movesOf, touch } from "../../../shell/table/board/touch";
import { signed } from "../../../shell/table/log/rows";
import { count, range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { boardOf, cardOf, nameOf, type Table, type TableProps } from "../lookups";
import { previewEvents, touchAny } from "../moves";
import { countSymbol, DieFace, faceLabel, SYMBOLS } from "../symbols";

/** The places of the dice that are in the air. */
export const tumbling = signal<number[]>([]);

/** More dice than this would not leave a phone room for the map. */
const HANDFUL = 7;

function title(table: Table, { kind, seat, it, source }: RollView) {
  const who = nameOf(table, boardOf(table, seat).id);
  if (kind === "attack") return `${who} attacks ${nameOf(table, it ?? "")}`;
  if (kind === "enemy-attack") return `${nameOf(table, it ?? "")} attacks ${who}`;
  if (kind === "fire") return `${who} burns`;
  return `${cardOf(table, source).name}${kind === "hostile" ? " strikes at" : ":"} ${who}`;
}

/** The symbols that the dice show. Their effect is in the preview of the move `keep`. */
function shown({ dice, successes, need, tentacles, elder_signs }: RollView) {
  const counted = successes === 1 ? "1 success" : `${successes} successes`;
  const added = successes - countSymbol(dice, "success");
  const helped = added ? ` (${signed(added)} from abilities)` : "";
  return [
    ["success", `${counted}${helped}${need === null ? "" : `, ${need}\u00a0needed`}`],
    ["tentacle", tentacles > 0 && count(tentacles, "tentacle")],
    [
      "elder-sign",
      elder_signs > 0 && `${count(elder_signs, "elder sign")}${added ? "" : " for abilities"}`,
    ],
  ] as const;
}

function hint(table: Table, roll: RollView) {
  const [reroll] = movesOf(table, "reroll");
  if (!reroll) return;
  const [price] = previewEvents(reroll, "track-moved");
  const cost = price ? `${price.change} ${price.track} each` : `${roll.free_rerolls} free`;
  return `Touch a die to reroll it (${cost}).`;
}

/** The engine rerolls the first of two equal dice, so it is swapped with the touched one. */
function usePlaces(dice: Die[]) {
  const colours = dice.map(({ colour }) => colour).join();
  const [kept, keep] = useState({ colours, places: range(dice.length) });
  const places = kept.colours === colours ? kept.places : range(dice.length);
  function meant(index: number) {
    const { colour, face } = dice[index] as Die;
    const first = dice.findIndex((die) => die.colour === colour && die.face === face);
    keep({
      colours,
      places: places.with(places.indexOf(first), index).with(places.indexOf(index), first),
    });
  }
  return { places, meant };
}

/** The dice under each button: one, or in a great handful all that show the same. */
function heaps(dice: Die[], places: number[]) {
  if (dice.length <= HANDFUL) return places.map((index) => [index]);
  const sideOf = (index: number) => `${dice[index]?.colour} ${dice[index]?.face}`;
  const all = range(dice.length);
  return [...new Set(all.map(sideOf))].sort().map((side) => all.filter((i) => sideOf(i) === side));
}

export function Roll({ table, roll }: TableProps & { roll: RollView }) {
  const { places, meant } = usePlaces(roll.dice);
  const keep = table.move("keep");
  return (
    <div
      class="roll"
      data-against={roll.kind !== "attack" && roll.kind !== "test"}
      data-watched={!table.state.seats.includes(roll.seat)}
    >
      <p class="roll-title">
        <b>{title(table, roll)}</b> <span>{hint(table, roll)}</span>
      </p>
      <div class="dice">
        {heaps(roll.dice, places).map((heap, place) => (
          <Cube
            key={place}
            table={table}
            die={roll.dice[heap[0] as number] as Die}
            heap={heap}
            onTouch={() => meant(heap[0] as number)}
          />
        ))}
      </div>
      <div class="reckoning">
        <ul class="tally" data-hidden={tumbling.value.length > 0}>
          {shown(roll).map(
            ([symbol, words]) =>
              words && (
                <li key={symbol}>
                  <Icon of={SYMBOLS[symbol] as string} class={symbol} /> {words}
                </li>
              ),
          )}
        </ul>
        <p class="outcome">
          {keep?.preview?.text && (
            <>
              <span>If kept:</span> {keep.preview.text}
            </>
          )}
        </p>
      </div>
      {keep && (
        <button type="button" class="button primary" {...touch(table, "keep")}>
          Keep
        </button>
      )}
    </div>
  );
}

interface CubeProps extends TableProps {
  die: Die;
  heap: number[];
  onTouch(): void;
}

function Cube({ table, die: { colour, face }, heap, onTouch }: CubeProps) {
  const sides = table.components.numbers[`${colour}_die`];
  const keys = ["reroll", "stress-reroll"].map((verb) => `${verb}:${colour}:${face}`);
  const moves = keys.flatMap((key) => table.move(key) ?? []);
  const inTheAir = heap.some((index) => tumbling.value.includes(index));
  return (
    <button
      type="button"
      class="die"
      style={{ "--nth": (heap[0] as number) % 5 }}
      aria-label={moves[0]?.label ?? `${colour} die: ${faceLabel(face)}`}
      aria-description={heap.length > 1 ? `${heap.length} alike` : undefined}
      title={moves[0]?.label}
      data-tumbling={inTheAir}
      onClickCapture={onTouch}
      {...touchAny(table, "Reroll", moves, keys[0] as string)}
    >
      <span class="cube">
        <DieFace colour={colour} face={face} />
        {inTheAir &&
          range(5).map((side) => (
            <DieFace key={side} colour={colour} face={sides[side % sides.length] as string} />
          ))}
      </span>
      {heap.length > 1 && <b class="heaped" data-text={`×${heap.length}`} />}
    </button>
  );
}
