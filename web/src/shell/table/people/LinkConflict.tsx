import { useEffect } from "preact/hooks";
import { keptSeats } from "../../storage";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { showError } from "../../ui/Toast";
import type { Table } from "../model/table";
import { refusedLink } from "./linkToken";

/** Says why a seat's link was refused, or asks before it replaces the player's own place. */
export function LinkConflict({ table }: { table: Table }) {
  const close = () => (refusedLink.value = undefined);
  useEffect(() => close, []);
  if (!refusedLink.value) return null;
  const { reason, token } = refusedLink.value;
  if (!token) {
    return (
      <Dialog title="This link does not work here" onClose={close}>
        <p>{reason}</p>
      </Dialog>
    );
  }
  const use = () => table.become(token).then(() => keptSeats.forget(table.code), showError);
  return (
    <ConfirmDialog title="Use this link?" yes="Use the link" onYes={use} onClose={close}>
      <p>
        {reason}{" "}
        {table.state.name && "The link’s place will replace your own, on all your devices."}
      </p>
    </ConfirmDialog>
  );
}
