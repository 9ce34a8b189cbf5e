import "./table.css";
import { Bar } from "../parts/Page";
import { useTitle } from "../router";
import { Confirmation, Curtain, Reading, WhichMove } from "./Dialogs";
import { Log } from "./Log";
import { Standings } from "./Result";
import { SeatSwitch, Status } from "./Status";
import { Tools } from "./Tools";
import type { Table } from "./table";

export function Play({ table }: { table: Table }) {
  const { sight, game } = table;
  useTitle(table.prompts.some(({ optional }) => !optional) && "Your move", sight.title);
  return (
    <div class="play">
      <Bar title={sight.title}>
        <Tools table={table} />
      </Bar>
      <main>
        <Status table={table} />
        {sight.seats.length > 1 && <SeatSwitch table={table} />}
        <div class="board">
          <game.Board key={sight.game_number} table={table} />
        </div>
      </main>
      <aside aria-label="Score, log and chat">
        {sight.series && (sight.game_number > 1 || sight.result) && <Standings table={table} />}
        <Log table={table} title="Chronicle" />
      </aside>
      <Reading table={table} />
      <WhichMove table={table} />
      <Confirmation table={table} />
      <Curtain table={table} />
    </div>
  );
}
