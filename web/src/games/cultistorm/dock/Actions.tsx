import reroll from "~icons/game-icons/anticlockwise-rotation";
import use from "~icons/game-icons/fire-shrine";
import search from "~icons/game-icons/magnifying-glass";
import trade from "~icons/game-icons/swap-bag";
import * as pictures from "../../../shell/art/pictures";
import { movesOf } from "../../../shell/table/board/touch";
import { closeSheet } from "../../../shell/table/frame/Sheet";
import { Icon } from "../../../shell/ui/Icon";
import type { Table, TableProps } from "../lookups";
import { actionProps } from "../moves";

const ACTIONS = [
  {
    name: "Search",
    gist: "Look for an Item",
    icon: search,
    verbs: ["search"],
    note: "It draws Items. You keep one, and every Unexpected Event among them strikes.",
  },
  {
    name: "Reroll",
    gist: "Roll your die, or one in the pool",
    icon: reroll,
    verbs: ["reroll"],
    note: "The die is rolled at once.",
    otherwise: "There is no die that you can reroll.",
  },
  {
    name: "Use",
    gist: "An Item, an ability or this Location",
    icon: use,
    verbs: ["use"],
    note: "It takes effect at once.",
    otherwise: "You have no Item or ability to use now, and no active Location that you can use.",
  },
  {
    name: "Learn",
    gist: "Spend Trophies on an ability and a Gate Seal",
    icon: pictures.book,
    verbs: ["learn"],
    note: "You gain a Gate Seal if one is left, and the Terror marker moves. A second or third ability also brings a Cultist here, and the third a permanent Insanity.",
  },
  {
    name: "Trade",
    gist: "Give or swap an Item",
    icon: trade,
    verbs: ["give", "swap"],
    note: "A gift changes hands at once, and a swap when your teammate agrees.",
    otherwise: "Trading takes an Item, and a teammate at your Location.",
  },
];

const WORTH = ["Learn", "Search", "Use", "Trade", "Reroll"];

export const ACTION_VERBS = ACTIONS.flatMap(({ verbs }) => verbs);

/** The name of the action that is most worth a look, of those that are open. */
export const bestAction = (table: Table) =>
  ACTIONS.filter(({ verbs }) => movesOf(table, ...verbs).length)
    .map(({ name }) => name)
    .sort((a, b) => WORTH.indexOf(a) - WORTH.indexOf(b))[0];

/** Actions that are played at once, since a move that draws or rolls cannot be drafted. */
export function Actions({ table, explained }: TableProps & { explained?: boolean }) {
  const open = ["act", "fight"].includes(table.prompt?.kind ?? "");
  return (
    <fieldset class="turn-actions" aria-label="Do at once" data-explained={explained}>
      {ACTIONS.map(({ icon, verbs, gist, ...action }) => {
        const moves = open ? movesOf(table, ...verbs) : [];
        const props = actionProps(table, { ...action, moves, barred: verbs[0] as string });
        const barred = !moves.length && table.prompt?.barred[verbs[0] as string];
        return (
          <button
            key={action.name}
            type="button"
            title={gist}
            {...props}
            onClick={(event) => {
              if (moves.length) closeSheet();
              props.onClick(event);
            }}
          >
            <Icon of={icon} /> <b>{action.name}</b> {explained && <small>{barred || gist}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
