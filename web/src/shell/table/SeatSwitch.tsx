import { useEffect, useRef } from "preact/hooks";
import { Emblem } from "../ui/Emblem";
import type { Table } from "./model/table";

export function SeatSwitch({ table }: { table: Table }) {
  const { seats, seat: shown } = table.state;
  const asked = (seat: number) => table.prompts.some((p) => p.seat === seat && !p.optional);
  const row = useRef<HTMLElement>(null);
  const inView = seats.indexOf(shown ?? seats.find(asked) ?? -1);
  useEffect(() => {
    row.current?.children[inView]?.scrollIntoView({ inline: "center" });
  }, [inView]);
  return (
    <nav ref={row} class="seat-switch" aria-label="Your seats" data-scrolls>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          aria-pressed={seat === shown}
          title={table.role(seat)}
          onClick={() => seat !== shown && table.switchSeat(seat)}
        >
          <Emblem seat={seat} />
          <bdi>{table.role(seat)}</bdi>
          {asked(seat) && (
            <span class="tag">
              <span>To move</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
