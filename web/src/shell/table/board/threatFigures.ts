import type { Threat } from "../../../generated/api";
import { count } from "../../text";

/**
 * How far a threat has come, and how long is left. Once this turn has `drawn` what hurries it, only
 * the later turns are counted. Otherwise a harmless draw would make the number rise.
 */
export function figuresOf(threat: Threat, drawn = false) {
  const { count: now, loses_at, left, estimated, unit = "round" } = threat;
  const isDue = left === 1 && !estimated;
  const about = estimated ? "about " : "";
  function time(left: number) {
    if (left === 1) return `${isDue ? "we lose after" : "perhaps"} this ${unit}`;
    return about + (drawn ? count(left - 1, `more ${unit}`) : `${count(left, unit)} left`);
  }
  const progress = isDue ? `${now} of ${loses_at}` : `${now} now, we lose at ${loses_at}`;
  return [...(loses_at == null ? [] : [progress]), ...(left == null ? [] : [time(left)])];
}
