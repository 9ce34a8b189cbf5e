import { useState } from "preact/hooks";
import { myName } from "../../storage";
import { Dialog } from "../../ui/Dialog";
import type { Table } from "../model/table";

interface Props {
  table: Table;
  /** The seat of someone who shares this device. Without it, this browser's person is renamed. */
  seat?: number;
  onClose(): void;
}

export function RenameDialog({ table, seat, onClose }: Props) {
  const { state } = table;
  const [name, setName] = useState(seat === undefined ? (state.name ?? "") : table.name(seat));
  async function rename(event: Event) {
    event.preventDefault();
    if (!(await table.request("PUT", "/name", { name, seat }))) return;
    if (seat === undefined) myName.value = name;
    onClose();
  }
  return (
    <Dialog title="Change name" onClose={onClose}>
      <form class="join-form" onSubmit={rename}>
        <label class="field">
          <span class="eyebrow">New name</span>
          <input
            required
            autofocus
            autocomplete="off"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Rename
        </button>
      </form>
      <p class="muted">
        Everyone is told.
        {state.status !== "lobby" &&
          state.seats.length > 0 &&
          " Your seat keeps its name until the next game."}
      </p>
    </Dialog>
  );
}
