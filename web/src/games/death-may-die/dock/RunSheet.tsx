import { closeSheet, openSheet, Sheet } from "../../../shell/table/frame/Sheet";
import { listing } from "../../../shell/text";
import { nameOf, spaceOf, type TableProps } from "../lookups";
import { piecesIn } from "../map/Pieces";
import { routes, runAlong } from "../routes";

/** The rooms in reach as a list, for a phone that leaves the map to the television. */
export function RunSheet({ table }: TableProps) {
  const inReach = openSheet.value === "run" ? [...routes(table)] : [];
  return (
    <Sheet name="run" title="Run to">
      <div class="options destinations">
        {inReach.map(([space, route]) => {
          const there = piecesIn(table, space).map(({ ids }) => nameOf(table, ids[0]));
          const run = () => {
            closeSheet();
            runAlong(table, route);
          };
          return (
            <button key={space} type="button" class="option" onClick={run}>
              <span>
                <b>{spaceOf(table, space)?.name}</b>
                {there.length > 0 && <small> with {listing(there)}</small>}
                <small class="option-preview">{route.move.preview?.text}</small>
              </span>
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}
