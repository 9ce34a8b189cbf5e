import { Portrait } from "../../../shell/art/Portrait";
import { seatColour } from "../../../shell/ui/Emblem";
import {
  boardOf,
  cardOf,
  investigatorName,
  madnessOf,
  openOnClick,
  type SeatProps,
} from "../lookups";
import { drafted, helpedBy } from "../planning";
import { InPlay, Tokens } from "./Belongings";
import { Chip } from "./Chip";
import { Insanity } from "./Insanity";
import { Intentions } from "./Intentions";
import { Identity } from "./Roster";

/** An Investigator's board in full. */
export function Mat({ table, seat }: SeatProps) {
  const { id, hand } = boardOf(table, seat);
  const promised = drafted(table, seat, "support").map(([card]) => card);
  return (
    <section
      class="mat"
      style={seatColour(seat)}
      aria-label={`${investigatorName(table, seat)}'s board`}
    >
      <button type="button" class="who" onClick={openOnClick(table, id)}>
        <span class="bust">
          <Portrait card={cardOf(table, id)} madness={madnessOf(table, seat)} />
        </span>
        <Identity table={table} seat={seat} />
        <Insanity table={table} seat={seat} />
        <Tokens table={table} seat={seat} />
      </button>
      <Intentions table={table} seat={seat} />
      <h3 class="eyebrow">In hand</h3>
      <div class="in-play">
        {hand.map((card, index) => (
          <Chip
            key={index}
            table={table}
            card={card}
            drafted={promised.includes(card)}
            pips={[cardOf(table, card).icons?.symbol ?? []]}
          >
            {helpedBy(table, seat, card).length > 0 && <span class="helps">Helps</span>}
          </Chip>
        ))}
      </div>
      <h3 class="eyebrow">In play</h3>
      <InPlay table={table} seat={seat} />
    </section>
  );
}
