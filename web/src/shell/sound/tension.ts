import type { Threat } from "../../generated/api";

/** A threat that is this many turns or rounds away adds nothing yet. */
const FAR_OFF = 8;

function nearness({ urgent, count, loses_at, left }: Threat) {
  if (urgent) return 1;
  const filled = loses_at ? (count ?? 0) / loses_at : 0;
  const soon = left ? Math.max(0, 1 - left / FAR_OFF) : 0;
  return Math.min(1, Math.max(filled, soon)) ** 2;
}

/** How near the nearest doom is, from 0 to 1. */
export const tensionOf = (threats: Threat[]) => Math.max(0, ...threats.map(nearness));
