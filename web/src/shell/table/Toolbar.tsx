import rings from "~icons/game-icons/linked-rings";
import { hasOdds, OddsButton } from "../advice/Odds";
import { NoticesButton } from "../notices/NoticeOffer";
import { Reference } from "../rules/Reference";
import { DialogButton } from "../ui/Dialog";
import { Settings } from "../ui/Settings";
import type { Table } from "./model/table";
import { TurnAlertSettings } from "./notifications/TurnAlerts";
import { Links } from "./people/Links";
import { Players } from "./people/Players";

/** The buttons in a table's top bar. */
export function Toolbar({ table }: { table: Table }) {
  return (
    <>
      {hasOdds(table) && <OddsButton />}
      <Players table={table} />
      <DialogButton icon={rings} label="Invite" title="Links to this table">
        {() => <Links table={table} />}
      </DialogButton>
      <Reference table={table} />
      <Settings>
        <TurnAlertSettings />
        {table.state.seats.length > 0 && <NoticesButton />}
        <p class="muted">
          To point at a space, an enemy or a card for the others, press it long, right-click it, or
          reach it with Tab and press P.
        </p>
      </Settings>
    </>
  );
}
