import * as pictures from "../../../shell/art/pictures";
import { Icon } from "../../../shell/parts/Icon";
import { capital, count, range } from "../../../shell/words";
import { type AtTable, read } from "../box";
import { Chip } from "../team/Chip";

/** The place in the round, and how near the game is to its end. */
export function Omens({ table }: AtTable) {
  const { round, phase, terror_first, locations, cultist_deck } = table.view;
  const middle = terror_first ? ["terror", "preparation"] : ["preparation", "terror"];
  const sealed = locations.filter((at) => at.sealed).length;
  return (
    <div class="omens">
      <button type="button" class="round" onClick={read(table, "round")}>
        {round ? `Round ${round}` : "Setting up"}
      </button>
      <ol class="phases" aria-label="Phases">
        {["cultist", ...middle, "investigator", "combat", "sealing"].map((one) => (
          <li key={one} aria-current={one === phase && "step"}>
            <button type="button" onClick={read(table, `${one}-phase`)}>
              {capital(one)}
            </button>
          </li>
        ))}
      </ol>
      <Tide table={table} />
      <button type="button" class="tally" onClick={read(table, "final-act")}>
        <Icon of={pictures.cards} /> Deck <b>{cultist_deck}</b>
      </button>
      <button type="button" class="tally" onClick={read(table, "winning")}>
        <Icon of={pictures.lock} /> Sealed
        <b>
          {sealed}/{locations.length}
        </b>
      </button>
      <InForce table={table} />
    </div>
  );
}

/** The Cultists in play and those on their way, against the threshold. */
function Tide({ table }: AtTable) {
  const { cultists, threshold, locations, phase } = table.view;
  const due = phase === "cultist" ? 0 : locations.reduce((sum, at) => sum + at.due, 0);
  return (
    <button
      type="button"
      class="tally"
      title={`${due} more next round. Above ${threshold} the game is lost.`}
      data-dire={cultists + due > threshold}
      onClick={read(table, "threshold")}
    >
      <Icon of={pictures.cultist} /> Cultists
      <span class="gauge">
        {range(threshold).map((n) => (
          <i key={n} data-filled={n < cultists} data-due={n < cultists + due} />
        ))}
      </span>
      <b>
        {cultists}/{threshold}
      </b>
    </button>
  );
}

function InForce({ table }: AtTable) {
  const { final_act, last_round, round, lasting } = table.view;
  const forAll = lasting.filter(({ holders }) => holders === null);
  if (!final_act && !forAll.length) return null;
  return (
    <div class="in-force">
      {final_act && (
        <Chip table={table} card={final_act}>
          Final Act
          {last_round !== null &&
            `: ${last_round > round ? `${count(last_round - round, "more round")}` : "last round"}`}
        </Chip>
      )}
      {forAll.map(({ source, markers }, index) => (
        <Chip key={index} table={table} card={source} markers={markers} />
      ))}
    </div>
  );
}
