import type { DraftTrials } from "../../generated/api";
import { count } from "../../shell/text";
import { ask, useAnswer } from "../model/asking";
import { useCheck, useSession } from "../model/session";
import { trailKey } from "../model/trails";
import { forgetYaml, unreadYaml } from "../model/unreadYaml";
import { CardBrowser } from "./CardBrowser";
import { Findings } from "./Findings";
import { StarterNote, verdictOf } from "./Readiness";

/** What is left before the box can be played, and all that is in it. */
export function CheckPage() {
  const { draft } = useSession();
  const { last, pending, refusal } = useCheck();
  const isSound = last && !pending && !refusal && !last.answer.problems.length;
  const trials = useAnswer(
    isSound ? last.question : undefined,
    (data) => ask<DraftTrials>("trials", data),
    0,
  );
  if (refusal)
    return (
      <p role="alert" class="warning">
        {refusal}
      </p>
    );
  if (!last) return <p role="status">Checking…</p>;
  const tried = trials.last?.question === last.question ? trials.last.answer : undefined;
  const problems = [...last.answer.problems, ...(tried?.problems ?? [])];
  const all = [...(last.answer.warnings ?? []), ...(tried?.warnings ?? [])];
  const warnings = [...new Map(all.map((one) => [trailKey(one.trail) + one.cause, one])).values()];
  return (
    <div class="check-page" aria-busy={pending}>
      <div class="panel readiness" role="status">
        <h2>{verdictOf({ ...last.answer, problems })}</h2>
        {problems.length > 0 && <p>Choose a problem to go to its field.</p>}
        {trials.pending && <p>Playing trial games, to see that each card does something…</p>}
        {trials.refusal && <p>No trial games were played. {trials.refusal}</p>}
        {tried && (
          <p>
            It has {warnings.length ? count(warnings.length, "warning") : "no warnings"} after{" "}
            {count(tried.trial_games, "trial game")}.
          </p>
        )}
        <StarterNote borrowed={last.answer.borrowed} />
      </div>
      <Findings title="Problems" remarks={problems} />
      <Findings title="Warnings" remarks={warnings} />
      {unreadYaml(draft.id).map(({ card, name, text }) => (
        <details key={card} class="unread-yaml">
          <summary>
            YAML that was typed for {name} could not be read, and is not in the pack.
          </summary>
          <pre>{text}</pre>
          <button type="button" class="button small" onClick={() => forgetYaml(draft.id, card)}>
            Discard it
          </button>
        </details>
      ))}
      <CardBrowser box={last.answer} />
    </div>
  );
}
