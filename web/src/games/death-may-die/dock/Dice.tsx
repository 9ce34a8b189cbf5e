import "./dice.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Die, RollView } from "../../../generated/death-may-die";
import { Icon } from "../../../shell/parts/Icon";
import { movesOf, touch } from "../../../shell/table/touch";
import { count, range } from "../../../shell/words";
import { type AtTable, boardOf, cardOf, nameOf, type Table } from "../box";
import { touchAny } from "../moves";
import { DieFace, faceWords, SYMBOLS, showing } from "../symbols";

/** The places of the dice that are in the air. */
export const tumbling = signal<number[]>([]);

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
  const health = target && !table.event && ` on ${target.health - target.wounds} health`;
  return count(successes, "hit") + (health || "");
}

function hint(table: Table, roll: RollView) {
  if (!movesOf(table, "reroll").length) return;
  const cost = roll.free_rerolls ? `${roll.free_rerolls} free` : "1 stress each";
  return `Touch a die to reroll it (${cost}).`;
}

/** Of two dice alike the engine rerolls the first. So that one takes the place of the one touched. */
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

export function Roll({ table, roll }: AtTable & { roll: RollView }) {
  const { places, meant } = usePlaces(roll.dice);
  const helped = roll.successes !== showing(roll.dice, "success");
  const results = [
    ["success", meaning(table, roll) + (helped ? ", counting abilities" : "")],
    ["tentacle", roll.tentacles > 0 && `${roll.tentacles} sanity to lose`],
    ["elder-sign", roll.elder_signs > 0 && count(roll.elder_signs, "elder sign")],
  ] as const;
  return (
    <div class="roll" data-against={roll.kind !== "attack" && roll.kind !== "test"}>
      <p class="roll-title">
        <b>{title(table, roll)}</b> <span>{hint(table, roll)}</span>
      </p>
      <div class="dice">
        {places.map((index, place) => (
          <Cube
            key={place}
            table={table}
            die={roll.dice[index] as Die}
            index={index}
            onTouch={() => meant(index)}
          />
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

interface CubeProps extends AtTable {
  die: Die;
  index: number;
  onTouch(): void;
}

function Cube({ table, die: { colour, face }, index, onTouch }: CubeProps) {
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
    </button>
  );
}
