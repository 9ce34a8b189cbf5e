import "./table.css";
import { AdvicePanel } from "../advice/AdvicePanel";
import { Invitation } from "../lobby/Invitation";
import { NoticeOffer } from "../notices/NoticeOffer";
import { SoundButton } from "../sound/SoundButton";
import { AdjustingNotices } from "./adjusting/AdjustingNotices";
import { AdjustSheet } from "./adjusting/AdjustSheet";
import { DiceSheet, SandboxBar } from "./adjusting/Sandbox";
import { Curtain, CurtainNotice } from "./Curtain";
import { Frame } from "./frame/Frame";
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
import { TelevisionNotice } from "./Television";
import { PlayTools, Toolbar } from "./Toolbar";
import { RewindVote } from "./undo/Rewind";

export function GameScreen({ table }: { table: Table }) {
  const { state, game } = table;
  useTurnAlerts(table);
  return (
    <Frame
      table={table}
      status={<Status table={table} />}
      tools={
        <>
          <PlayTools table={table} />
          <SoundButton table={table} />
        </>
      }
      moreTools={<Toolbar table={table} />}
      side={<Side table={table} />}
      sheets={
        <>
          <AdjustSheet table={table} />
          <DiceSheet table={table} />
        </>
      }
    >
      <SandboxBar table={table} />
      <AdvicePanel table={table} />
      <AdjustingNotices table={table} />
      <RewindVote table={table} />
      <HandoverVote table={table} />
      <SeatNotices table={table} />
      <SeatlessNotice table={table} />
      <PresenceNotices table={table} />
      <MissedEvents table={table} />
      {!state.sandbox && <NoticeOffer table={table} />}
      <TelevisionNotice table={table} />
      <Pings table={table} />
      <CurtainNotice table={table} />
      {state.seats.length > (state.curtain ? 0 : 1) && <SeatSwitch table={table} />}
      <div class="board">
        <game.Board key={state.game_number} table={table} />
      </div>
      <Curtain table={table} />
    </Frame>
  );
}

function Side({ table }: { table: Table }) {
  const { state } = table;
  return (
    <>
      <AdvicePanel table={table} beside />
      {table.isSharedScreen && <Winners table={table} />}
      {state.series && (state.game_number > 1 || state.result) && <Standings table={table} />}
      <Log table={table} title="Chronicle" />
      {table.isSharedScreen && <Invitation code={table.code} />}
    </>
  );
}
