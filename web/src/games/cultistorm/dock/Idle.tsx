import { waitingText } from "../../../shell/table/board/touch";
import { capitalise } from "../../../shell/text";
import { phasesOf, type TableProps } from "../lookups";
import { PHASE_SUMMARIES } from "../summary";

/** With nothing to answer: where the round stands, and who is awaited. */
export function Idle({ table }: TableProps) {
  const { phase } = table.view;
  const { result } = table.state;
  return (
    <div class="idle">
      {phase !== "setup" && !result && (
        <>
          <span class="phase-track">
            {phasesOf(table.view).map((one) => (
              <i key={one} data-current={one === phase} />
            ))}
          </span>
          <b class="eyebrow">{capitalise(phase)} Phase</b>
          <p class="hint">{PHASE_SUMMARIES[phase][1]}</p>
        </>
      )}
      {!table.event && (
        <p class="hint">
          <b>{result?.text ?? waitingText(table)}</b>
        </p>
      )}
    </div>
  );
}
