import type { SeatProps } from "../lookups";
import { undraft } from "../planning";

export function DraftList({ table, seat }: SeatProps) {
  return (
    <ul class="drafts" aria-label="Your drafts">
      {table.drafts.of(seat)?.moves.map(({ key, label }, index) => (
        <li key={index}>
          <button type="button" title="Take this draft back" onClick={() => undraft(table, key)}>
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
