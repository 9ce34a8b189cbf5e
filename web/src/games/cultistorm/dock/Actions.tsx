import reroll from "~icons/game-icons/anticlockwise-rotation";
import use from "~icons/game-icons/fire-shrine";
import search from "~icons/game-icons/magnifying-glass";
import trade from "~icons/game-icons/swap-bag";
import * as pictures from "../../../shell/art/pictures";
import { movesOf } from "../../../shell/table/board/touch";
import { Icon } from "../../../shell/ui/Icon";
import type { TableProps } from "../lookups";
import { actionProps } from "../moves";

const ACTIONS = [
  {
    name: "Search",
    icon: search,
    verbs: ["search"],
    note: "It draws Items. You keep one, and every Unexpected Event among them strikes.",
  },
  {
    name: "Reroll",
    icon: reroll,
    verbs: ["reroll"],
    note: "The die is rolled at once.",
    otherwise: "There is no die that you can reroll.",
  },
  {
    name: "Use",
    icon: use,
    verbs: ["use"],
    note: "It takes effect at once.",
    otherwise: "You have no Item or ability to use now, and no active Location that you can use.",
  },
  {
    name: "Learn",
    icon: pictures.book,
    verbs: ["learn"],
    note: "You gain a Gate Seal if one is left, and the Terror marker moves. A second or third ability also brings a Cultist here, and the third a permanent Insanity.",
  },
  {
    name: "Trade",
    icon: trade,
    verbs: ["give", "swap"],
    note: "A gift changes hands at once, and a swap when your teammate agrees.",
    otherwise: "Trading takes an Item, and a teammate at your Location.",
  },
];

/** Actions that are played at once, since a move that draws or rolls cannot be drafted. */
export function Actions({ table }: TableProps) {
  const open = ["act", "fight"].includes(table.prompt?.kind ?? "");
  return (
    <fieldset class="turn-actions" aria-label="Do at once">
      <span class="eyebrow group-name" aria-hidden="true">
        Do at once
      </span>
      {ACTIONS.map(({ icon, verbs, ...action }) => (
        <button
          key={action.name}
          type="button"
          {...actionProps(table, {
            ...action,
            moves: open ? movesOf(table, ...verbs) : [],
            barred: verbs[0] as string,
          })}
        >
          <Icon of={icon} /> {action.name}
        </button>
      ))}
    </fieldset>
  );
}
