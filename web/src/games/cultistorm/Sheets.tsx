import { openSheet, Sheet } from "../../shell/table/frame/Sheet";
import { range } from "../../shell/text";
import { Actions } from "./dock/Actions";
import { investigatorName, type Table, type TableProps } from "./lookups";
import { Mat } from "./team/Mat";
import { Town } from "./town/Town";
import { RoundDetails } from "./tracks/RoundDetails";
import { TerrorCircle } from "./tracks/TerrorCircle";

function sheetNamed(table: Table, name = "") {
  const seats = range(table.view.investigators.length);
  const mat = (seat: number) => <Mat key={seat} table={table} seat={seat} />;
  switch (name) {
    case "round":
      return { title: "The round", body: <RoundDetails table={table} /> };
    case "terror":
      return {
        title: "The Terror circle",
        body: (
          <>
            <TerrorCircle table={table} />
            <p class="hint">
              Each step of the marker fills a gem. A card strikes when all its gems are full.
            </p>
          </>
        ),
      };
    case "town":
      return { title: "The town", body: <Town table={table} wide={false} /> };
    case "actions":
      return { title: "Actions", body: <Actions table={table} explained /> };
    case "team":
      return { title: "Your team", body: seats.filter((s) => s !== table.state.seat).map(mat) };
  }
  const seat = seats.find((one) => name === `seat-${one}`);
  return seat === undefined ? undefined : { title: investigatorName(table, seat), body: mat(seat) };
}

/** What is a tap away. Only the open sheet is drawn, so the others cost a move nothing. */
export function Sheets({ table }: TableProps) {
  const name = openSheet.value;
  const sheet = sheetNamed(table, name);
  if (!name || !sheet) return null;
  return (
    <Sheet key={name} name={name} title={sheet.title} kind="board-sheet">
      {sheet.body}
    </Sheet>
  );
}
