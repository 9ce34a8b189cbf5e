import "./board.css";
import { useRef } from "preact/hooks";
import { Spotlight } from "./cards/Spotlight";
import { Dock } from "./dock/Dock";
import { Pool } from "./dock/Pool";
import { type Shape, useShape } from "./layout";
import type { Table, TableProps } from "./lookups";
import { useOverflowMarks } from "./overflow";
import { Sheets } from "./Sheets";
import { Member, Roster } from "./team/Roster";
import { Town } from "./town/Town";
import { RoundBar } from "./tracks/RoundBar";
import { TerrorCircle } from "./tracks/TerrorCircle";

/** Whom the screen is for: a player, a player who sees the town on a television, or an audience. */
function viewerOf(table: Table, shape?: Shape) {
  if (table.state.seat === null) return "audience";
  return table.besideTelevision && shape !== "wide" ? "hand" : "player";
}

export function Board({ table }: TableProps) {
  const board = useRef<HTMLDivElement>(null);
  const shape = useShape(board);
  useOverflowMarks(board);
  const viewer = viewerOf(table, shape);
  const { seat } = table.state;
  const wide = shape === "wide";
  return (
    <div
      ref={board}
      class="cultistorm"
      data-shape={shape}
      data-viewer={viewer}
      data-final-act={table.view.final_act !== null}
    >
      {shape && (
        <>
          <RoundBar table={table} wide={wide} />
          {viewer !== "hand" && <Town table={table} wide={wide} />}
          {viewer === "hand" && seat !== null && <Member table={table} seat={seat} />}
          {viewer === "player" && wide && <Roster table={table} />}
          {viewer === "audience" && wide && (
            <div class="omens">
              <TerrorCircle table={table} />
              <Pool table={table} />
            </div>
          )}
          {seat === null ? (
            <div class="dock follows-theme">
              {!wide && <Pool table={table} />}
              <Roster table={table} />
            </div>
          ) : (
            <Dock table={table} seat={seat} wide={wide} townless={viewer === "hand"} />
          )}
          <Spotlight table={table} />
          <Sheets table={table} />
        </>
      )}
    </div>
  );
}
