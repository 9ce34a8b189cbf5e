import type { Prospect } from "../../../generated/cultistorm";
import { verdict } from "../planning";
import { SymbolIcon, symbolNames } from "../symbols";

/** More symbols than this are counted, since they would not fit on an enemy's card. */
const MOST_DRAWN = 2;

/** How the seat on screen would fare in a fight, and which symbols it lacks. */
export function Verdict({ of: prospect }: { of: Prospect }) {
  const { verdict: kind = "short", missing } = prospect;
  if (kind !== "short" || missing.length > MOST_DRAWN) {
    return <span class="odds">{verdict(prospect).words}</span>;
  }
  return (
    <span class="odds">
      You lack{" "}
      <span class="lacked" role="img" aria-label={symbolNames(missing)}>
        {missing.map((sign, index) => (
          <SymbolIcon key={index} of={sign} />
        ))}
      </span>
    </span>
  );
}
