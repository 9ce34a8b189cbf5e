import "./tracks.css";
import { Decks } from "../../../shell/table/board/Decks";
import { Threats } from "../../../shell/table/board/Threats";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { capitalise, count, range } from "../../../shell/text";
import { Face } from "../cards/Face";
import { countsCultists, investigatorName, nameOf, openOnClick, type TableProps } from "../lookups";
import { SymbolIcon } from "../symbols";
import { TerrorTally } from "./TerrorCircle";

/** What will lose the game, the goal and the round. It is always in sight. */
export function RoundBar({ table, wide }: TableProps & { wide: boolean }) {
  const { locations, threats } = table.view;
  // A small screen does not say the same thing twice.
  const repeats = !wide && threats.slice(0, 1).some(countsCultists);
  return (
    <div class="round-bar" data-no-skip>
      <Round table={table} wide={wide} />
      <Threats threats={threats} />
      {!repeats && <CultistCount table={table} />}
      <TerrorTally table={table} />
      <Decks
        table={table}
        decks={table.view.decks}
        face={(card) => <Face table={table} card={card} />}
        nameOf={(seat) => investigatorName(table, seat)}
      />
      <button type="button" class="tally goal" onClick={openOnClick(table, "winning")}>
        {wide ? "Seal all five to win" : repeats ? "Seal to win" : "Sealed"}
        <span class="seals">
          {locations.map(({ id, symbol, sealed }) => (
            <span key={id} data-sealed={sealed}>
              <SymbolIcon of={symbol} />
            </span>
          ))}
        </span>
        <b>
          {locations.filter((at) => at.sealed).length}/{locations.length}
        </b>
      </button>
    </div>
  );
}

function Round({ table, wide }: TableProps & { wide: boolean }) {
  const { round, phase, final_act, lasting, cultist_deck } = table.view;
  const forAll = lasting.filter(({ holders }) => holders === null).map(({ source }) => source);
  const inForce = [...(final_act ? [final_act] : []), ...forAll];
  const names = inForce.map((card) => nameOf(table, card)).join(" · ");
  return (
    <button type="button" class="tally round-tally" {...sheetToggle("round")}>
      <b class="round">{round ? `Round ${round}` : "Set-up"}</b>
      {wide && (
        <span>
          {round > 0 && `${capitalise(phase)} Phase · `}Deck {cultist_deck}
        </span>
      )}
      {inForce.length > 0 ? (
        <span class="in-effect">
          {wide ? names : final_act ? "Final Act" : count(inForce.length, "effect")}
        </span>
      ) : (
        !wide && <span>Deck {cultist_deck}</span>
      )}
    </button>
  );
}

/** The Cultists in play and those on their way, against the number that loses the game. */
function CultistCount({ table }: TableProps) {
  const { cultists, cultists_lose_at: limit, cultists_coming, phase } = table.view;
  const soon = cultists + (phase === "cultist" ? 0 : cultists_coming);
  return (
    <button
      type="button"
      class="tally"
      title={`${soon} next round, as things stand. At ${limit} the game is lost.`}
      data-dire={soon >= limit}
      onClick={openOnClick(table, "threshold")}
    >
      Cultists
      <span class="gauge">
        {range(limit).map((n) => (
          <i key={n} data-filled={n < cultists} data-due={n < soon} />
        ))}
      </span>
      <b>
        {cultists}/{limit}
      </b>
    </button>
  );
}
