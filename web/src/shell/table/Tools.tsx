import rings from "~icons/game-icons/linked-rings";
import { hasOdds, OddsButton } from "../advice/Odds";
import { DialogButton } from "../parts/Dialog";
import { Settings } from "../parts/Settings";
import { Reference } from "../rules/Reference";
import { CallingSettings } from "./attention/Calling";
import { Links } from "./people/Links";
import { Players } from "./people/Players";
import type { Table } from "./table";

/** The buttons in a table's top bar. */
export function Tools({ table }: { table: Table }) {
  return (
    <>
      {hasOdds(table) && <OddsButton />}
      <Players table={table} />
      <DialogButton icon={rings} label="Invite" title="Links to this table">
        {() => <Links table={table} />}
      </DialogButton>
      <Reference table={table} />
      <Settings>
        <CallingSettings />
        <p class="muted">
          To point at a space, an enemy or a card for the others, press it long, right-click it, or
          reach it with Tab and press P.
        </p>
      </Settings>
    </>
  );
}
