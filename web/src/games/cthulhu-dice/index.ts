import type { GameEvent, View } from "../../generated/cthulhu-dice";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { rules } from "./rules";

export default { Board, animate, rules } satisfies Game<View, GameEvent>;
