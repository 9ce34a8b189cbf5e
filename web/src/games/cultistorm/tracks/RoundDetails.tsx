import { capitalise, count } from "../../../shell/text";
import { Pool } from "../dock/Pool";
import { openOnClick, phasesOf, type TableProps } from "../lookups";
import { Chip } from "../team/Chip";

/** The round's phases, the Cultist deck, the pool and the cards that are in force for everyone. */
export function RoundDetails({ table }: TableProps) {
  const { phase, cultist_deck, final_act } = table.view;
  return (
    <>
      <LastingEffects table={table} />
      <ol class="phases" aria-label="Phases">
        {phasesOf(table.view).map((one, index) => (
          <li key={one} aria-current={one === phase && "step"}>
            <button type="button" onClick={openOnClick(table, `${one}-phase`)}>
              {index + 1}. {capitalise(one)}
            </button>
          </li>
        ))}
      </ol>
      <button type="button" class="option" onClick={openOnClick(table, "final-act")}>
        The Cultist deck has {count(cultist_deck, "card")} left.{" "}
        {!final_act && "The last brings the Final Act."}
      </button>
      <h3 class="eyebrow">Dice pool</h3>
      <Pool table={table} />
    </>
  );
}

function LastingEffects({ table }: TableProps) {
  const { final_act, threats, lasting } = table.view;
  const forAll = lasting.filter(({ holders }) => holders === null);
  const endings = threats.filter(({ cause }) => cause === final_act);
  if (!final_act && !forAll.length) return null;
  return (
    <div class="in-force">
      {final_act && (
        <Chip table={table} card={final_act}>
          Final Act
        </Chip>
      )}
      {endings.map(({ text }) => (
        <p key={text} class="hint">
          {text}
        </p>
      ))}
      {forAll.map(({ source, markers }, index) => (
        <Chip key={index} table={table} card={source} markers={markers} />
      ))}
    </div>
  );
}
