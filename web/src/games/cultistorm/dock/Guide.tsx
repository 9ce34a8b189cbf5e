import "./guide.css";
import { movesOf } from "../../../shell/table/board/touch";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { capitalise, listing } from "../../../shell/text";
import { boardOf, investigatorName, type SeatProps } from "../lookups";
import {
  combinedShortfall,
  outlookOf,
  plannedBoard,
  prospectsOf,
  targetProspects,
  verdict,
} from "../planning";
import { MissingSymbols } from "../symbols";
import { locationInFull } from "../town/focus";
import { ACTION_VERBS, bestAction } from "./Actions";
import type { DockProps } from "./Dock";
import { DraftList } from "./DraftList";
import { Pool } from "./Pool";
import { SupportOptions } from "./SupportOptions";
import { alliesInNeed, chooseStep, lacksSymbols, progress, STEPS } from "./steps";
import { TargetSummary } from "./TargetSummary";
import { PlaceList, TargetList } from "./TownLists";

/** The steps of a round, and what there is to do in the current one. */
export function Guide(props: DockProps) {
  const { table, seat, wide } = props;
  const { done, current } = progress(table, seat);
  const Body = { die: DieStep, place: PlaceStep, target: TargetStep, help: HelpStep, ready: Plan }[
    current
  ];
  return (
    <>
      <nav class="steps" aria-label="Steps of your round">
        {STEPS.map((step, index) => (
          <button
            key={step}
            type="button"
            data-step={step}
            data-done={done[step]}
            aria-current={step === current && "step"}
            onClick={() => chooseStep(table, step)}
          >
            <i>{done[step] ? <span class="unseen">Done:</span> : index + 1}</i> {capitalise(step)}
          </button>
        ))}
        {!wide && (
          <button
            type="button"
            class="more-actions"
            data-wanted={movesOf(table, "learn").length > 0}
            data-opens={ACTION_VERBS.join(" ")}
            {...sheetToggle("actions")}
          >
            Actions
            <small>{bestAction(table) ?? "None now"}</small>
          </button>
        )}
      </nav>
      <div key={current} class="panel-body" data-scrolls>
        <Body {...props} />
      </div>
    </>
  );
}

function DieStep({ table, seat, wide }: DockProps) {
  const taken = plannedBoard(table, seat).took_die;
  return (
    <>
      <p class="hint">
        <b>
          {taken
            ? "You have your die."
            : `Take a die from the pool${wide ? ", above your cards" : ""}.`}
        </b>{" "}
        Its symbol helps you fight.{!wide && " Touch a card to read it."}
      </p>
      {!wide && <Pool table={table} />}
    </>
  );
}

function Reach({ table, seat }: SeatProps) {
  const beaten = prospectsOf(table, seat).filter((one) => verdict(one).odds === "won").length;
  if (!beaten) return "You can beat nobody alone: a die or a teammate's card will help.";
  return `You can beat ${beaten > 1 ? `any one of the ${beaten}` : "the one"} framed in green.`;
}

function PlaceStep({ table, seat, wide, townless }: DockProps) {
  if (townless) return <PlaceList table={table} seat={seat} />;
  const danger = table.view.threats.find(({ urgent }) => urgent);
  return (
    <p class="hint">
      <b>{wide ? "Touch a Location to go there," : "Touch a Location to see who is there,"}</b> or
      go straight for an enemy.{" "}
      {danger ? <b class="danger">{danger.text}</b> : <Reach table={table} seat={seat} />}
    </p>
  );
}

function TargetStep({ table, seat, wide, townless }: DockProps) {
  const { column, old_ones } = locationInFull(table);
  const deserted = !wide && !townless && column.length + old_ones.length === 0;
  const aims = targetProspects(table, seat);
  const { idle_insanity, idle_terror } = outlookOf(table, seat) ?? {};
  const costs = [
    idle_terror && "moves the Terror marker",
    idle_insanity && `costs ${idle_insanity} Insanity`,
  ].filter(Boolean);
  return (
    <>
      {aims.length === 0 && (
        <p class="hint">
          <b>{deserted ? "No enemy is here." : "Touch an enemy to target it."}</b>{" "}
          {deserted ? "Touch another Location." : "You must match all its symbols."}{" "}
          {costs.length > 0 && `Not fighting ${costs.join(" and ")}.`}
        </p>
      )}
      {townless ? (
        <TargetList table={table} seat={seat} />
      ) : (
        aims.map((aim) => <TargetSummary key={aim.enemy} table={table} seat={seat} aim={aim} />)
      )}
    </>
  );
}

function HelpStep({ table, seat }: SeatProps) {
  const both = combinedShortfall(table, seat);
  const short = targetProspects(table, seat).filter(({ missing }) => missing.length);
  const allies = alliesInNeed(table, seat).map((ally) => investigatorName(table, ally));
  return (
    <>
      {both ? (
        <div class="advice" data-odds="near">
          <p class="aim">
            To beat both you lack <MissingSymbols of={both} />
          </p>
          <SupportOptions table={table} seat={seat} aim={both} />
        </div>
      ) : (
        short.map((aim) => <TargetSummary key={aim.enemy} table={table} seat={seat} aim={aim} />)
      )}
      {allies.length > 0 && (
        <p class="hint">
          <b>You could help {listing(allies)}.</b> Touch a green card.
        </p>
      )}
      {!allies.length && !lacksSymbols(table, seat) && (
        <p class="hint">
          <b>Nobody needs your cards now.</b> To lend one anyway, touch it and then a teammate.
        </p>
      )}
    </>
  );
}

function Plan({ table, seat }: SeatProps) {
  const open = [
    !progress(table, seat).done.die && "take a die",
    movesOf(table, "search").length && "search",
    movesOf(table, "learn").length && "learn an ability",
    movesOf(table, "place").length && "place a Trophy in a lit socket",
  ].filter((words) => typeof words === "string");
  const { ready } = boardOf(table, seat);
  return (
    <>
      <p class="hint">
        <b>{ready ? "The fights begin when all are ready." : "Happy with your plan? Say so."}</b>{" "}
        {open.length > 0 && `You can still ${listing(open)}.`}
      </p>
      <DraftList table={table} seat={seat} />
    </>
  );
}
