import * as pictures from "../../../shell/art/pictures";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { boardOf, type SeatProps } from "../lookups";
import { draftsOf, plannedBoard } from "../planning";

/** The Insanity crystals, with those that a plan would cost. */
export function Insanity({ table, seat }: SeatProps) {
  const { insanity, permanent, protected: shielded } = boardOf(table, seat);
  const { insane_at } = table.view;
  const total = insanity + Number(permanent);
  const cost = draftsOf(table, seat).length ? plannedBoard(table, seat).insanity - insanity : 0;
  const crystalState = (n: number) => {
    if (n < total) return permanent && n === 0 ? "permanent" : "taken";
    return n < total + cost ? "drafted" : "free";
  };
  const label = [
    `Insanity ${total} of ${insane_at}`,
    permanent && "one of them permanent",
    cost > 0 && `${cost} more planned`,
    shielded > 0 && "protected from the next",
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <span
      class="mind"
      role="img"
      aria-label={label}
      title={label}
      data-dire={total + cost >= insane_at - 1}
    >
      {shielded > 0 && <Icon of={pictures.shield} class="protection" />}
      {range(insane_at).map((n) => (
        <i key={n} data-crystal={crystalState(n)} />
      ))}
    </span>
  );
}
