import "./board.css";
import { useState } from "preact/hooks";
import * as pictures from "../../shell/art/pictures";
import { Decks } from "../../shell/table/board/Decks";
import { Icon } from "../../shell/ui/Icon";
import { InvestigatorBoard, Party, TeamSheets } from "./boards/Investigator";
import { StoryBar } from "./boards/StoryBar";
import { StorySheet } from "./boards/StorySheet";
import { Spread } from "./cards/Face";
import { Spotlight } from "./cards/Spotlight";
import { Dock } from "./dock/Dock";
import { RunSheet } from "./dock/RunSheet";
import { useBoardSize } from "./fitting";
import { boardOf, cardOf, isTelevision, nameOf, type TableProps } from "./lookups";
import { Floorplan } from "./map/Floorplan";
import { useRunReset } from "./routes";

export function Board({ table }: TableProps) {
  const board = useBoardSize();
  const [wantsMap, setWantsMap] = useState(false);
  const ownSeat = table.besideTelevision ? table.state.seat : null;
  const handOf = wantsMap ? null : ownSeat;
  useRunReset(table);
  return (
    <div
      ref={board}
      class="death-may-die"
      data-television={isTelevision(table)}
      data-curtain={table.state.curtain}
      data-hand={handOf !== null}
    >
      {handOf === null && <StoryBar table={table} />}
      <div class="scene">
        {handOf === null ? (
          <Floorplan table={table} />
        ) : (
          <div class="own-board follows-theme" data-scrolls data-no-skip>
            <InvestigatorBoard table={table} seat={handOf} />
          </div>
        )}
        {ownSeat !== null && (
          <button
            type="button"
            class="map-switch"
            data-no-skip
            onClick={() => setWantsMap(!wantsMap)}
          >
            <Icon of={wantsMap ? pictures.cards : pictures.map} />
            {wantsMap ? "My cards" : "Map"}
          </button>
        )}
        <Decks
          table={table}
          decks={table.view.decks ?? null}
          face={(card) => <Spread table={table} card={cardOf(table, card)} />}
          nameOf={(seat) => nameOf(table, boardOf(table, seat).id)}
        />
        {!isTelevision(table) && <Spotlight table={table} />}
      </div>
      <Dock table={table} hasMap={handOf === null} />
      {handOf === null && <Party table={table} />}
      <StorySheet table={table} />
      <TeamSheets table={table} />
      <RunSheet table={table} />
    </div>
  );
}
