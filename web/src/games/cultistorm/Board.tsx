import "../../shell/parts/cooperative.css";
import "./board.css";
import type { AtTable } from "./box";
import { Spotlight } from "./cards/Spotlight";
import { Dock } from "./dock/Dock";
import { Circle } from "./omens/Circle";
import { Omens } from "./omens/Omens";
import { Mat } from "./team/Mat";
import { Gazetteer } from "./town/Gazetteer";
import { Lane } from "./town/Lane";

export function Board({ table }: AtTable) {
  const { locations, investigators, final_act } = table.view;
  return (
    <div class="cultistorm" data-final-act={final_act !== null}>
      <Omens table={table} />
      <Circle table={table} />
      <div class="town">
        {locations.map((at, index) => (
          <Lane key={at.id} table={table} at={at} index={index} />
        ))}
        <Spotlight table={table} />
      </div>
      <Dock table={table} />
      <Gazetteer table={table} />
      <div class="team follows-theme">
        {investigators.map(
          ({ id }, seat) => seat !== table.sight.seat && <Mat key={id} table={table} seat={seat} />,
        )}
      </div>
    </div>
  );
}
