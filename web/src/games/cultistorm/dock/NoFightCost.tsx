import type { SeatProps } from "../lookups";
import { outlookOf } from "../planning";

/** What not fighting would cost, on the button that would bring it about. */
export function NoFightCost({ table, seat, lead = "" }: SeatProps & { lead?: string }) {
  const { idle_insanity, idle_terror } = outlookOf(table, seat) ?? {};
  const costs = [
    idle_insanity && `+${idle_insanity} Insanity`,
    idle_terror && `+${idle_terror} Terror`,
  ].filter(Boolean);
  if (!costs.length) return null;
  return (
    <small id="no-fight-cost" class="no-fight-cost" aria-hidden="true">
      {lead}
      {costs.join(", ")}
    </small>
  );
}
