import type { DraftCards } from "../../generated/api";
import { count, listing } from "../../shell/text";
import { Link } from "../Link";
import { cardFields } from "../model/cards";
import { useCheck, useSession } from "../model/session";

export function verdictOf({ problems, more_problems }: DraftCards) {
  if (more_problems)
    return `It cannot be played yet. These are its first ${problems.length} problems.`;
  if (problems.length)
    return `It cannot be played yet: it has ${count(problems.length, "problem")}.`;
  return "It is ready to play.";
}

export function StarterNote({ borrowed = {} }: Pick<DraftCards, "borrowed">) {
  const { forms, pack } = useSession();
  const lists = cardFields(forms, pack.value.form).filter(({ key }) => borrowed[key]);
  if (!lists.length) return null;
  return <p class="muted">The starter box adds its {listing(lists.map(({ label }) => label))}.</p>;
}

/** How the box stands, at the head of its own page. */
export function Readiness() {
  const { draft } = useSession();
  const answer = useCheck().last?.answer;
  return (
    <div class="panel readiness">
      <p>
        Add your own cards to any list below. You need not fill them all: the starter box supplies
        the lists that you leave empty.
      </p>
      {answer && (
        <p>
          <b>{verdictOf(answer)}</b>{" "}
          {answer.problems.length > 0 && (
            <Link href={`pack/${draft.id}/check`}>See what is left to do</Link>
          )}
        </p>
      )}
    </div>
  );
}
