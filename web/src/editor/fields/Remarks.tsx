import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftRemark } from "../../generated/api";
import { count } from "../../shell/text";
import type { Trail } from "../draft/tree";
import { startsWith } from "../model/trails";

export type Remark = DraftRemark & { warning?: boolean };

/** The problems and warnings of the open card, and of the cards that it holds. */
export const RemarksContext = createContext<Remark[]>([]);

/** Those at or below a trail, less the ones that the parts in `drawn` show themselves. */
export function useRemarks(trail: Trail, drawn: Trail = []) {
  return useContext(RemarksContext).filter(
    (one) => startsWith(one.trail, trail) && !drawn.includes(one.trail[trail.length] ?? -1),
  );
}

/** The server marks the pack's own words with backticks. */
export function Sentence({ text }: { text: string }) {
  return (
    <>{text.split("`").map((words, at) => (at % 2 ? <code key={at}>{words}</code> : words))}</>
  );
}

export function Remarks({ trail, drawn, id }: { trail: Trail; drawn?: Trail; id?: string }) {
  const remarks = useRemarks(trail, drawn);
  if (!remarks.length) return null;
  return (
    <div id={id} class="field-remarks">
      {remarks.map(({ cause, warning }) => (
        <p key={cause} data-warning={warning}>
          <b>{warning ? "Warning: " : "To fix: "}</b>
          <Sentence text={cause} />
        </p>
      ))}
    </div>
  );
}

export function Badge({ problems }: { problems: number }) {
  if (!problems) return null;
  return (
    <span class="problem-badge" role="img" aria-label={count(problems, "problem")}>
      {problems}
    </span>
  );
}
