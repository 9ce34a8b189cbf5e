import "./dice.css";
import { signal } from "@preact/signals";
import type { Die, RollView } from "../../../generated/death-may-die";
import { Icon } from "../../../shell/parts/Icon";
import { touch } from "../../../shell/table/touch";
import { count, range } from "../../../shell/words";
import { type AtTable, boardOf, cardOf, nameOf, type Table } from "../box";
import { movesOf, touchAny } from "../moves";
import { DieFace, faceWords, SYMBOLS } from "../symbols";

/** The places of the dice that are in the air. */
export const tumbling = signal<number[]>([]);
/** The die that was last touched. Of two alike the engine rerolls the first, whichever was meant. */
export const touched = signal<number>();

function title(table: Table, { kind, seat, it, source }: RollView) {
  const who = nameOf(table, boardOf(table, seat).id);
  if (kind === "attack") return `${who} attacks ${nameOf(table, it ?? "")}`;
  if (kind === "enemy-attack") return `${nameOf(table, it ?? "")} attacks ${who}`;
  if (kind === "fire") return `${who} burns`;
  return `${cardOf(table, source).name}${kind === "hostile" ? " strikes at" : ":"} ${who}`;
}

function meaning(table: Table, { kind, it, need, successes }: RollView) {
  if (kind === "enemy-attack" || kind === "fire") return `${count(successes, "wound")} to take`;
  if (need !== null) return `${successes} of ${need} needed`;
  if (kind !== "attack") return successes === 1 ? "1 success" : `${successes} successes`;
  const target = table.view.enemies.find(({ id }) => id === it);
  const kills = target && !table.event && ` (${target.health - target.wounds} to kill)`;
  return count(successes, "hit") + (kills || "");
}

function hint(table: Table, roll: RollView) {
  if (!movesOf(table, "reroll").length) return;
  const cost = roll.free_rerolls ? `${roll.free_rerolls} free` : "1 stress each";
  return `Touch a die to reroll it (${cost}).`;
}

export function Roll({ table, roll }: AtTable & { roll: RollView }) {
  const results = [
    ["success", meaning(table, roll)],
    ["tentacle", roll.tentacles > 0 && `${roll.tentacles} sanity to lose`],
    ["elder-sign", roll.elder_signs > 0 && count(roll.elder_signs, "elder sign")],
  ] as const;
  return (
    <div class="roll" data-against={roll.kind !== "attack" && roll.kind !== "test"}>
      <p class="roll-title">
        <b>{title(table, roll)}</b> <span>{hint(table, roll)}</span>
      </p>
      <div class="dice">
        {roll.dice.map((die, index) => (
          <Cube key={index} table={table} die={die} index={index} />
        ))}
      </div>
      <ul class="tally" data-hidden={tumbling.value.length > 0}>
        {results.map(
          ([symbol, words]) =>
            words && (
              <li key={symbol}>
                <Icon of={SYMBOLS[symbol] as string} class={symbol} /> {words}
              </li>
            ),
        )}
      </ul>
      {table.move("keep") && (
        <button type="button" class="button primary" {...touch(table, "keep")}>
          Keep
        </button>
      )}
    </div>
  );
}

function Cube({ table, die: { colour, face }, index }: AtTable & { die: Die; index: number }) {
  const sides = table.components.numbers[`${colour}_die`];
  const keys = ["reroll", "stress-reroll"].map((verb) => `${verb}:${colour}:${face}`);
  const moves = keys.flatMap((key) => table.move(key) ?? []);
  const inTheAir = tumbling.value.includes(index);
  return (
    <button
      type="button"
      class="die"
      style={{ "--nth": index % 5 }}
      aria-label={moves[0]?.label ?? `${colour} die: ${faceWords(face)}`}
      title={moves[0]?.label}
      data-tumbling={inTheAir}
      onClickCapture={() => (touched.value = index)}
      {...touchAny(table, "Reroll", moves, keys[0] as string)}
    >
      <span class="cube">
        <DieFace colour={colour} face={face} />
        {inTheAir &&
          range(5).map((side) => (
            <DieFace key={side} colour={colour} face={sides[side % sides.length] as string} />
          ))}
      </span>
    </button>
  );
}
