import "../table/table.css";
import type { ComponentChildren } from "preact";
import { Reference } from "../rules/Reference";
import { SoundButton } from "../sound/SoundButton";
import { TableSound } from "../sound/TableSound";
import { Announcer } from "../table/accessibility/Announcer";
import { Moves } from "../table/accessibility/Moves";
import { Frame } from "../table/frame/Frame";
import { Log } from "../table/log/Log";
import { statusText } from "../table/Status";
import { StoryButton } from "../table/story/Moments";
import { GameScope } from "../ui/GameScope";
import { Settings } from "../ui/Settings";
import type { OfflineTable } from "./offlineTable";

interface Props {
  table: OfflineTable;
  /** What stands in place of the awaited line. */
  above: ComponentChildren;
  /** Goes above the board. */
  notice?: ComponentChildren;
  /** More buttons among the tools. */
  tools?: ComponentChildren;
  /** Goes above the log. */
  children?: ComponentChildren;
}

/** The game's own board and log, around a replay or a lesson. */
export function OfflineGameScreen({ table, above, notice, tools, children }: Props) {
  const { game, state } = table;
  return (
    <Frame
      table={table}
      status={above}
      tools={
        <>
          {state.seats.length > 0 && !state.result && (
            <Moves table={table} now={statusText(table)} />
          )}
          {tools}
          <SoundButton table={table} />
        </>
      }
      moreTools={
        <>
          <StoryButton table={table} />
          <Reference table={table} />
          <Settings />
        </>
      }
      side={
        <>
          {children}
          <Log table={table} title="Chronicle" />
        </>
      }
    >
      <GameScope game={state.game} />
      <Announcer table={table} />
      <TableSound table={table} />
      {notice}
      <div class="board" style={{ "--pace": table.jumped.value ? "0" : undefined }}>
        <game.Board table={table} />
      </div>
    </Frame>
  );
}
