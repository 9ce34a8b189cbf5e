import "./town.css";
import { Headline } from "../cards/Spotlight";
import type { TableProps } from "../lookups";
import { District } from "./District";
import { locationInFull } from "./focus";
import { Lane } from "./Lane";

/** All five Locations in full, or else all five in small and one of them in full. */
export function Town({ table, wide }: TableProps & { wide: boolean }) {
  const { locations } = table.view;
  const inFull = wide ? locations : [locationInFull(table)];
  return (
    <div class="town stays-dark" data-wide={wide}>
      {!wide && (
        <nav class="districts" data-no-skip aria-label="Locations">
          {locations.map((at) => (
            <District key={at.id} table={table} at={at} shown={inFull.includes(at)} />
          ))}
        </nav>
      )}
      {inFull.map((at) => (
        <Lane key={at.id} table={table} at={at} wide={wide} />
      ))}
      <Headline table={table} />
    </div>
  );
}
