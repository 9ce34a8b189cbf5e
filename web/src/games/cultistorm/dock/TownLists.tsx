// The town as lists, for a phone that leaves the board to a television.
import { investigatorName, locationOfEnemy, nameOf, type SeatProps } from "../lookups";
import { draftMove, draftTarget, plannedBoard, prospectsOf, verdict } from "../planning";
import { Needs, Portrait, SymbolIcon } from "../symbols";
import { EnemyArt, targetersOf } from "../town/Enemy";
import { lookAt } from "../town/focus";

/** To choose where one stands already is to stay. */
export function PlaceList({ table, seat }: SeatProps) {
  const { location } = plannedBoard(table, seat);
  function go(id: string) {
    lookAt(table, id);
    draftMove(table, id);
  }
  return (
    <div class="options">
      {table.view.locations.map(({ id, symbol }) => (
        <button
          key={id}
          type="button"
          class="option"
          data-draft={`move:${id}`}
          aria-pressed={id === location}
          onClick={() => go(id)}
        >
          <SymbolIcon of={symbol} /> {nameOf(table, id)}
        </button>
      ))}
    </div>
  );
}

/** Every enemy, the easiest first. */
export function TargetList({ table, seat }: SeatProps) {
  const { targets } = plannedBoard(table, seat);
  const prospects = prospectsOf(table, seat).toSorted(
    (a, b) => Number(b.in_reach) - Number(a.in_reach) || a.missing.length - b.missing.length,
  );
  return prospects.map((aim) => (
    <button
      key={aim.enemy}
      type="button"
      class="option aim"
      data-draft={`target:${aim.enemy}`}
      data-odds={verdict(aim).odds}
      aria-pressed={targets.includes(aim.enemy)}
      onClick={() => draftTarget(table, aim.enemy)}
    >
      <EnemyArt table={table} id={aim.enemy} />
      <span>
        <b>{nameOf(table, aim.enemy)}</b>
        <small class="option-preview">
          {nameOf(table, locationOfEnemy(table.view, aim.enemy)?.id ?? "")}
        </small>
      </span>
      {targetersOf(table, aim.enemy).map((one) => (
        <span key={one} role="img" aria-label={`Targeted by ${investigatorName(table, one)}`}>
          <Portrait table={table} seat={one} />
        </span>
      ))}
      <span class="odds">{verdict(aim).words}</span>
      <Needs of={aim.needs} missing={aim.missing} />
    </button>
  ));
}
