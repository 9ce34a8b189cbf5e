import type { Move } from "../../../generated/api";
import { argumentOf, touch } from "../../../shell/table/board/touch";
import { Likeness } from "../boards/Likeness";
import { nameOf, type TableProps } from "../lookups";
import { hovered } from "../routes";

/** Hits to share out: a row of numbers for each enemy. The first move is the named target's. */
export function Hits({ table, moves }: TableProps & { moves: Move[] }) {
  const [target, ...others] = new Set(moves.map(argumentOf));
  const buttons = (enemy: string | undefined, words: (move: Move) => string | undefined) =>
    moves
      .filter((move) => argumentOf(move) === enemy)
      .map((move) => (
        <button
          key={move.key}
          type="button"
          class="option"
          aria-label={move.label}
          data-onward={enemy === target}
          {...touch(table, move.key)}
          onMouseEnter={() => (hovered.value = enemy)}
          onMouseLeave={() => (hovered.value = undefined)}
        >
          {words(move)}
        </button>
      ));
  return (
    <>
      {buttons(target, ({ label }) => label)}
      {others.map((enemy) => (
        <div key={enemy} class="share">
          <span class="miniature">
            <Likeness table={table} thing={enemy} />
          </span>
          <span class="share-name">{nameOf(table, enemy)}</span>
          {buttons(enemy, ({ key }) => key.split(":")[2])}
        </div>
      ))}
    </>
  );
}
