import { useState } from "preact/hooks";
import type { Table } from "../table/model/table";
import { Dialog } from "../ui/Dialog";

/** Seats a second person at this device, under their own name. */
export function AddLocalPlayer({ table }: { table: Table }) {
  const [name, setName] = useState<string>();
  const { players } = table.state;
  const free = players.find((player) => player.name === null) ?? players.find(({ open }) => open);
  if (!free || !table.state.seats.length) return null;
  async function seat(event: Event) {
    event.preventDefault();
    if (await table.request("POST", "/seats", { seat: free?.seat, name })) setName(undefined);
  }
  return (
    <>
      <button type="button" class="link" onClick={() => setName("")}>
        Add someone who shares this device
      </button>
      {name !== undefined && (
        <Dialog title="Pass and play" onClose={() => setName(undefined)}>
          <form class="join-form" onSubmit={seat}>
            <label class="field">
              <span class="eyebrow">Their name</span>
              <input
                required
                autofocus
                autocomplete="off"
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button primary">
              Seat them
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
