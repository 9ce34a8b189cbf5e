import "../../shell/parts/cooperative.css";
import "./board.css";
import { range } from "../../shell/words";
import type { AtTable } from "./box";
import { Spotlight } from "./cards/Spotlight";
import { Dock } from "./dock/Dock";
import { Circle } from "./omens/Circle";
import { Omens } from "./omens/Omens";
import { Mat } from "./team/Mat";
import { Gazetteer } from "./town/Gazetteer";
import { heightOf, Lane } from "./town/Lane";

export function Board({ table }: AtTable) {
  const { locations, investigators, final_act } = table.view;
  const teammates = range(investigators.length).filter((seat) => seat !== table.sight.seat);
  return (
    <div class="cultistorm">
      <Omens table={table} />
      <Circle table={table} />
      <div
        class="town"
        data-final-act={final_act !== null}
        style={{ "--tallest": Math.max(...locations.map(heightOf)) }}
      >
        {locations.map((at, index) => (
          <Lane key={at.id} table={table} at={at} index={index} />
        ))}
        <Spotlight table={table} />
      </div>
      <Dock table={table} />
      <Gazetteer table={table} />
      <div class="team follows-theme" data-mats={teammates.length}>
        {teammates.map((seat) => (
          <Mat key={seat} table={table} seat={seat} />
        ))}
      </div>
    </div>
  );
}
