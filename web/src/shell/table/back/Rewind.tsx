import type { Line } from "../../../generated/api";
import { count, listing } from "../../words";
import { Notice } from "../Notice";
import { nameOf } from "../people/who";
import { Sure } from "../Sure";
import type { Table } from "../table";

export const canRewind = ({ sight }: Table) =>
  sight.cooperative && sight.status === "playing" && sight.seats.length > 0;

/** The first line of each move. The set-up is no move. */
export function turningPoints(lines: Line[]) {
  const events = lines.filter(({ kind }) => kind === "event");
  return events.filter((line, index) => index > 0 && line.version !== events[index - 1]?.version);
}

function whatIsLost({ lines }: Table, from: number) {
  const [first, ...later] = turningPoints(lines).filter(({ version }) => version >= from);
  return `“${first?.text}”${later.length ? ` and ${count(later.length, "later move")}` : ""}`;
}

interface Props {
  table: Table;
  version: number;
  onClose(): void;
}

export function ProposeRewind({ table, version, onClose }: Props) {
  const { players, person: me } = table.sight;
  const alone = players.every(({ person }) => person === null || person === me);
  return (
    <Sure
      title="Rewind the game?"
      yes={alone ? "Rewind to here" : "Ask the others"}
      onYes={() => table.ask("POST", "/rewind", { version })}
      onClose={onClose}
    >
      <p>This takes back {whatIsLost(table, version)}</p>
      <p class="muted">
        {!alone && "Every player must agree. "}
        What is rolled or drawn again will be new, and the result will say that the table rewound.
      </p>
    </Sure>
  );
}

export function RewindVote({ table }: { table: Table }) {
  const { rewind, person, seats } = table.sight;
  if (!rewind) return null;
  const { version, agreed, awaited } = rewind;
  const names = (people: number[]) => listing(people.map((id) => nameOf(table, id)));
  // If those who were awaited have left, any player can carry the proposal.
  const asked = seats.length > 0 && (awaited.includes(person ?? -1) || awaited.length === 0);
  const wish = `${names(agreed)} would take back ${whatIsLost(table, version)}`;
  return (
    <Notice
      says={asked || !awaited.length ? wish : `Waiting for ${names(awaited)} to agree: ${wish}`}
    >
      {asked && (
        <button
          type="button"
          class="button small"
          onClick={() => table.ask("POST", "/rewind", { version })}
        >
          Agree to rewind
        </button>
      )}
      {seats.length > 0 && (
        <button type="button" class="button small" onClick={() => table.ask("DELETE", "/rewind")}>
          Play on
        </button>
      )}
    </Notice>
  );
}
