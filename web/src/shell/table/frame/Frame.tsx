import "./frame.css";
import type { ComponentChildren } from "preact";
import { ELDER_SIGN } from "../../art/glyphs";
import { wide } from "../../settings";
import { Icon } from "../../ui/Icon";
import { SkipLinks } from "../accessibility/SkipLinks";
import { EffectsLayer } from "../acting/EffectsLayer";
import { BoardDialogs } from "../board/BoardDialogs";
import { LogButton } from "../log/LogButton";
import type { Table } from "../model/table";
import { Sheet, SheetButton } from "./Sheet";

const DOTS = [96, 256, 416].map((x) => `M${x - 48} 256a48 48 0 1 0 96 0a48 48 0 1 0-96 0`).join("");

interface Props {
  table: Table;
  /** The line that says who is awaited, or what stands in its place. */
  status: ComponentChildren;
  /** Always in view. A phone has room for five. */
  tools?: ComponentChildren;
  /** On a phone, these are behind one button. */
  moreTools: ComponentChildren;
  /** The log, and what goes with it: beside the board, or on a phone in a sheet. */
  side: ComponentChildren;
  /** Sheets that take the log's place, where it stands beside the board. */
  sheets?: ComponentChildren;
  /** The board, and any notices above it. */
  children: ComponentChildren;
}

/** The one screen on which a game is played, watched or taught. It never scrolls. */
export function Frame({ table, status, tools, moreTools, side, sheets, children }: Props) {
  const docked = wide.value;
  return (
    <div class="play">
      <SkipLinks table={table} />
      <div class="play-status">{status}</div>
      <header class="play-tools">
        <h1 class="unseen">{table.state.title}</h1>
        {tools}
        {!docked && <LogButton table={table} />}
        {!docked && <SheetButton name="more" icon={DOTS} label="More" />}
        <Sheet name="more" title={table.state.title} kind="more-tools" menu docked={docked}>
          {moreTools}
          <a href="./" class="tool">
            <Icon of={ELDER_SIGN} />
            <span>Home</span>
          </a>
        </Sheet>
      </header>
      <main>
        {children}
        <EffectsLayer table={table} />
      </main>
      <Sheet name="log" title="Chronicle" kind="play-side" docked={docked}>
        {side}
      </Sheet>
      {sheets}
      <BoardDialogs table={table} />
    </div>
  );
}
