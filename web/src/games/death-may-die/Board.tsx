import "./board.css";
import { Investigator } from "./boards/Investigator";
import { StoryBoard } from "./boards/StoryBoard";
import type { AtTable } from "./box";
import { Spotlight } from "./cards/Spotlight";
import { Dock } from "./dock/Dock";
import { Floorplan } from "./map/Floorplan";
import { useRunning } from "./running";

/** More boards than this do not fit beside the map in full. */
const SMALL_TEAM = 3;

export function Board({ table }: AtTable) {
  const { investigators } = table.view;
  useRunning(table);
  return (
    <div class="death-may-die">
      <div class="first-screen">
        <StoryBoard table={table} />
        <Floorplan table={table} />
        <Spotlight table={table} />
        <Dock table={table} />
      </div>
      <div class="team" data-large={investigators.length > SMALL_TEAM}>
        {investigators.map(({ id }, seat) => (
          <Investigator key={id} table={table} seat={seat} />
        ))}
      </div>
    </div>
  );
}
