import * as pictures from "../../../shell/art/pictures";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { boardOf, investigatorName } from "../lookups";
import { Portrait } from "../symbols";
import { Tokens } from "../team/Belongings";
import { Insanity } from "../team/Insanity";
import { requestsOf } from "../team/Intentions";
import type { DockProps } from "./Dock";

/** On a small screen: the player's own board and the team's, in small, which open in sheets. */
export function Shortcuts({ table, seat, townless }: DockProps) {
  const allies = range(table.view.investigators.length).filter((ally) => ally !== seat);
  const asking = allies.some((ally) => requestsOf(table, ally).length);
  return (
    <div class="shortcuts" data-no-skip>
      {townless ? (
        <button type="button" class="to-town" data-opens="town" {...sheetToggle("town")}>
          <Icon of={pictures.map} /> Town
        </button>
      ) : (
        <button
          type="button"
          class="self"
          data-board={boardOf(table, seat).id}
          data-own
          {...sheetToggle(`seat-${seat}`)}
        >
          <span class="unseen">{investigatorName(table, seat)}</span>
          <Portrait table={table} seat={seat} />
          <small>You</small>
          <Insanity table={table} seat={seat} />
          <Tokens table={table} seat={seat} />
        </button>
      )}
      <button type="button" class="to-team" data-asking={asking} {...sheetToggle("team")}>
        <span>
          {allies.map((ally) => (
            <span key={ally} data-board={boardOf(table, ally).id}>
              <Portrait table={table} seat={ally} />
            </span>
          ))}
        </span>
        {asking ? "Asks!" : "Team"}
      </button>
    </div>
  );
}
