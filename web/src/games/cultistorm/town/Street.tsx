import * as pictures from "../../../shell/art/pictures";
import { Icon } from "../../../shell/ui/Icon";
import { investigatorName, type LocationProps } from "../lookups";
import { drafted } from "../planning";
import { Portrait } from "../symbols";

/** Where the Investigators stand, and the Cultist marker. */
export function Street({ table, at }: LocationProps) {
  const { investigators, locations, cultist_marker } = table.view;
  return (
    <span class="street">
      {investigators.map(({ id, location }, seat) => {
        const bound = drafted(table, seat, "move").at(-1)?.[0];
        if (location !== at.id && bound !== at.id) return null;
        const coming = location !== at.id;
        return (
          <span
            key={id}
            class="pawn"
            role="img"
            aria-label={`${investigatorName(table, seat)} ${coming ? "plans to come" : "is here"}`}
            title={investigatorName(table, seat)}
            data-pawn={coming ? undefined : id}
            data-leaving={!coming && bound !== undefined}
          >
            <Portrait table={table} seat={seat} drafted={coming} />
          </span>
        );
      })}
      {locations[cultist_marker]?.id === at.id && (
        <span class="cultist-marker" title="The Cultist marker">
          <Icon of={pictures.cultist} label="The Cultist marker" />
        </span>
      )}
    </span>
  );
}
