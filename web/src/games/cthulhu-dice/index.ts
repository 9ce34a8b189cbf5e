import type { GameEvent, View } from "../../generated/cthulhu-dice";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { log } from "./logSymbols";
import { rules } from "./rules";
import { sounds } from "./sounds";
import { summary } from "./summary";

export default { Board, animate, log, rules, summary, sounds } satisfies Game<View, GameEvent>;
