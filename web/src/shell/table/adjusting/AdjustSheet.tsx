import "./adjusting.css";
import { useId, useState } from "preact/hooks";
import wrench from "~icons/game-icons/gear-hammer";
import type { AdjustableSubject, AdjustmentControl } from "../../../generated/api";
import { api, tableRoute } from "../../api";
import { Choices } from "../../forms/Choices";
import { useLoaded } from "../../loading";
import { openSheet, Sheet, SheetButton } from "../frame/Sheet";
import type { Table } from "../model/table";
import { AdjustingNotices } from "./AdjustingNotices";
import { ADJUST_SHEET, canAdjust } from "./sheets";

export function AdjustButton({ table }: { table: Table }) {
  if (!canAdjust(table) || table.state.sandbox) return null;
  return <SheetButton name={ADJUST_SHEET} icon={wrench} label="Adjust" />;
}

/** The server lists what can be changed, and says what each change is called. */
export function AdjustSheet({ table }: { table: Table }) {
  if (!canAdjust(table)) return null;
  return (
    <Sheet name={ADJUST_SHEET} title="Adjust the game" kind="beside-board">
      {openSheet.value === ADJUST_SHEET && <Subjects table={table} />}
    </Sheet>
  );
}

/** Where the sheet was left, so that it opens there again. */
const lastPlace = { group: "", subject: "" };

/** Names can repeat, and an enemy's changes when it moves. */
const idOf = ({ controls }: AdjustableSubject) => controls[0]?.id;

function Subjects({ table }: { table: Table }) {
  const { adjusting, sandbox } = table.state;
  const { value: subjects, error } = useLoaded(
    () => api<AdjustableSubject[]>(`${tableRoute(table.code)}/adjustments`),
    String(table.state.version),
  );
  const [place, setPlace] = useState(lastPlace);
  const goTo = (to: Partial<typeof place>) => setPlace({ ...Object.assign(lastPlace, to) });
  const picker = useId();

  const groups = [...new Set(subjects?.map(({ group }) => group))];
  const group = groups.includes(place.group) ? place.group : groups[0];
  const listed = subjects?.filter((one) => one.group === group) ?? [];
  const subject = listed.find((one) => idOf(one) === place.subject) ?? listed[0];
  return (
    <div class="adjusting">
      <AdjustingNotices table={table} inSheet />
      {!sandbox && !adjusting?.by_hand.length && (
        <p class="muted">
          {adjusting?.at_once ? "The" : "Every player must agree. The"} log and the result will say
          that the game was adjusted.
        </p>
      )}
      {error && <p role="alert">{error}</p>}
      {subjects?.length === 0 && <p>There is nothing to adjust yet.</p>}
      {group && subject && (
        <>
          <Choices
            title="What to adjust"
            choices={groups.map((value) => ({ value, label: value }))}
            value={group}
            onChoose={(group) => goTo({ group })}
          />
          <label class="unseen" for={picker}>
            {group}
          </label>
          <select
            id={picker}
            class="adjusting-subject"
            value={idOf(subject)}
            onChange={({ currentTarget }) => goTo({ subject: currentTarget.value })}
          >
            {listed.map((one) => (
              <option key={idOf(one)} value={idOf(one)}>
                {one.name}
              </option>
            ))}
          </select>
          {subject.controls.map((control) => (
            <Control key={control.id} table={table} control={control} />
          ))}
        </>
      )}
    </div>
  );
}

function Control({ table, control }: { table: Table; control: AdjustmentControl }) {
  const { id, label, current, choices } = control;
  const [picked, setPicked] = useState<string>();
  const [sending, setSending] = useState(false);
  const field = useId();
  const atOnce = table.state.adjusting?.at_once;
  const value = choices.find(([one]) => one === picked)?.[0] ?? current ?? "";
  const [only] = current === null && choices.length === 1 ? choices : [];

  async function send(value: string) {
    if (sending) return;
    setSending(true);
    const stored = await table.request("POST", "/adjustments", { control: id, value });
    setSending(false);
    if (!stored) return;
    setPicked(undefined);
    // The button goes, and must not take the focus with it.
    document.getElementById(field)?.focus();
    // What is done, rather than set, is to be watched on the board.
    if (current === null) openSheet.value = undefined;
  }

  if (only) {
    return (
      <div class="adjusting-control">
        <span>{label}</span>
        <button
          type="button"
          class="button small"
          aria-label={`${label}: ${only[1]}`}
          onClick={() => send(only[0])}
        >
          {only[1]}
        </button>
      </div>
    );
  }
  const verb = !atOnce ? "Propose" : current === null ? "Do it" : "Set";
  return (
    <div class="adjusting-control">
      <label for={field}>{label}</label>
      <select id={field} value={value} onChange={(event) => setPicked(event.currentTarget.value)}>
        {current === null && <option value="">Choose…</option>}
        {choices.map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </select>
      {value !== (current ?? "") && (
        <button
          type="button"
          class="button primary"
          aria-label={`${verb}: ${label}`}
          onClick={() => send(value)}
        >
          {verb}
        </button>
      )}
    </div>
  );
}
