import rings from "~icons/game-icons/linked-rings";
import talk from "~icons/game-icons/talk";
import { HintButton } from "../advice/Hint";
import { hasOdds, OddsButton } from "../advice/Odds";
import { NoticesButton } from "../notices/NoticeOffer";
import { Reference } from "../rules/Reference";
import { DialogButton } from "../ui/Dialog";
import { Menu } from "../ui/Menu";
import { Settings } from "../ui/Settings";
import { Moves } from "./accessibility/Moves";
import { AdjustButton } from "./adjusting/AdjustSheet";
import type { Table } from "./model/table";
import { TurnAlertSettings } from "./notifications/TurnAlerts";
import { Links } from "./people/Links";
import { Players } from "./people/Players";
import { Result } from "./Result";
import { statusText } from "./Status";
import { StoryButton } from "./story/Moments";
import { TelevisionSetting } from "./Television";
import { Undo } from "./undo/Undo";

/** The buttons that a player needs in play. */
export function PlayTools({ table }: { table: Table }) {
  const { state } = table;
  if (state.result) return state.sandbox ? null : <Result table={table} />;
  if (state.seat === null) return null;
  return (
    <>
      <Undo table={table} />
      {state.aids.hints && <HintButton table={table} />}
      {state.remarks.length > 0 && <Remarks table={table} />}
      <Moves table={table} now={statusText(table)} />
    </>
  );
}

function Remarks({ table }: { table: Table }) {
  return (
    <DialogButton icon={talk} label="Talk" title="Table talk">
      {(close) => (
        <>
          <p class="muted">Everyone hears this, bots too. It costs no move.</p>
          <Menu moves={table.state.remarks} onPick={(key) => table.say(key)} close={close} />
        </>
      )}
    </DialogButton>
  );
}

/** The buttons that a table has in the lobby too. */
export function Toolbar({ table }: { table: Table }) {
  return (
    <>
      {hasOdds(table) && <OddsButton />}
      <AdjustButton table={table} />
      {!table.state.sandbox && (
        <>
          <Players table={table} />
          <DialogButton icon={rings} label="Invite" title="Links to this table">
            {() => <Links table={table} />}
          </DialogButton>
        </>
      )}
      <StoryButton table={table} />
      <Reference table={table} />
      <Settings>
        <TelevisionSetting table={table} />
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
