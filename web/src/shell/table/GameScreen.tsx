import "./table.css";
import { useLayoutEffect } from "preact/hooks";
import { AdvicePanel } from "../advice/AdvicePanel";
import { Invitation } from "../lobby/Invitation";
import { NoticeOffer } from "../notices/NoticeOffer";
import { TopBar } from "../ui/Page";
import { SkipLinks } from "./accessibility/SkipLinks";
import { BoardDialogs } from "./board/BoardDialogs";
import { Curtain, CurtainNotice } from "./Curtain";
import { Log } from "./log/Log";
import type { Table } from "./model/table";
import { MissedEvents } from "./notifications/MissedEvents";
import { Pings } from "./notifications/Pings";
import { useTurnAlerts } from "./notifications/TurnAlerts";
import { HandoverVote } from "./people/HandoverVote";
import { PresenceNotices, SeatlessNotice, SeatNotices } from "./people/SeatNotices";
import { Winners } from "./Result";
import { SeatSwitch } from "./SeatSwitch";
import { Standings } from "./Standings";
import { Status } from "./Status";
import { Toolbar } from "./Toolbar";
import { RewindVote } from "./undo/Rewind";

export function GameScreen({ table }: { table: Table }) {
  const { state, game } = table;
  useTurnAlerts(table);
  // On a phone the lobby is long, and the game would open as far down as it was scrolled.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [state.game_number]);
  return (
    <div class="play">
      <SkipLinks table={table} />
      <TopBar title={state.title}>
        <Toolbar table={table} />
      </TopBar>
      <main>
        <Status table={table} />
        <RewindVote table={table} />
        <HandoverVote table={table} />
        <SeatNotices table={table} />
        <SeatlessNotice table={table} />
        <PresenceNotices table={table} />
        <MissedEvents table={table} />
        <NoticeOffer table={table} />
        <Pings table={table} />
        <CurtainNotice table={table} />
        {state.seats.length > (state.curtain ? 0 : 1) && <SeatSwitch table={table} />}
        <div class="board">
          <game.Board key={state.game_number} table={table} />
        </div>
      </main>
      <aside aria-label="Score, log and chat">
        <AdvicePanel table={table} beside />
        {table.isSharedScreen && <Winners table={table} />}
        {state.series && (state.game_number > 1 || state.result) && <Standings table={table} />}
        <Log table={table} title="Chronicle" />
        {table.isSharedScreen && <Invitation code={table.code} />}
      </aside>
      <BoardDialogs table={table} />
      <Curtain table={table} />
    </div>
  );
}
