import type { Move } from "../../../generated/api";
import { Icon } from "../../../shell/parts/Icon";
import { thingOf, touch } from "../../../shell/table/touch";
import { type AtTable, faceOf, iconOf, nameOf } from "../box";
import { considered } from "../running";

/** Hits to share out: a row of numbers for each enemy. The first move is the named target's. */
export function Hits({ table, moves }: AtTable & { moves: Move[] }) {
  const [target, ...others] = new Set(moves.map(thingOf));
  const buttons = (enemy: string | undefined, words: (move: Move) => string | undefined) =>
    moves
      .filter((move) => thingOf(move) === enemy)
      .map((move) => (
        <button
          key={move.key}
          type="button"
          class="option"
          aria-label={move.label}
          data-onward={enemy === target}
          {...touch(table, move.key)}
          onMouseEnter={() => (considered.value = enemy)}
          onMouseLeave={() => (considered.value = undefined)}
        >
          {words(move)}
        </button>
      ));
  return (
    <div class="options">
      {buttons(target, ({ label }) => label)}
      {others.map((enemy) => (
        <div key={enemy} class="share">
          <Icon of={iconOf(faceOf(table, enemy))} />
          <span>{nameOf(table, enemy)}</span>
          {buttons(enemy, ({ key }) => key.split(":")[2])}
        </div>
      ))}
    </div>
  );
}
