import type { Line } from "../../../generated/api";
import { count, listing } from "../../text";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import type { Table } from "../model/table";
import { Notice } from "../Notice";
import { nameOf } from "../people/guests";

export const canRewind = ({ state }: Table) =>
  state.cooperative && state.status === "playing" && state.seats.length > 0;

/** The first line of each move. The set-up is no move. */
export function moveStarts(lines: Line[]) {
  const events = lines.filter(({ kind, text }) => kind === "event" && text);
  return events.filter((line, index) => index > 0 && line.version !== events[index - 1]?.version);
}

function describeUndone({ lines }: Table, from: number) {
  const [first, ...later] = moveStarts(lines).filter(({ version }) => version >= from);
  return `“${first?.text}”${later.length ? ` and ${count(later.length, "later move")}` : ""}`;
}

interface Props {
  table: Table;
  version: number;
  onClose(): void;
}

export function ProposeRewind({ table, version, onClose }: Props) {
  const { players, person: me } = table.state;
  const alone = players.every(({ person }) => person === null || person === me);
  return (
    <ConfirmDialog
      title="Rewind the game?"
      yes={alone ? "Rewind to here" : "Ask the others"}
      onYes={() => table.request("POST", "/rewind", { version })}
      onClose={onClose}
    >
      <p>This takes back {describeUndone(table, version)}</p>
      <p class="muted">
        {!alone && "Every player must agree. "}
        What is rolled or drawn again will be new, and the result will say that the table rewound.
      </p>
    </ConfirmDialog>
  );
}

export function RewindVote({ table }: { table: Table }) {
  const { rewind, person, seats } = table.state;
  if (!rewind) return null;
  const { version, agreed, awaited } = rewind;
  const names = (people: number[]) => listing(people.map((id) => nameOf(table, id)));
  // If those who were awaited have left, any player can carry the proposal.
  const asked = seats.length > 0 && (awaited.includes(person ?? -1) || awaited.length === 0);
  const proposal = `${names(agreed)} would take back ${describeUndone(table, version)}`;
  return (
    <Notice
      says={
        asked || !awaited.length ? proposal : `Waiting for ${names(awaited)} to agree: ${proposal}`
      }
    >
      {asked && (
        <button
          type="button"
          class="button small"
          onClick={() => table.request("POST", "/rewind", { version })}
        >
          Agree to rewind
        </button>
      )}
      {seats.length > 0 && (
        <button
          type="button"
          class="button small"
          onClick={() => table.request("DELETE", "/rewind")}
        >
          Play on
        </button>
      )}
    </Notice>
  );
}
