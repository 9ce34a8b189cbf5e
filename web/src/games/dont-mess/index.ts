import type { GameEvent, View } from "../../generated/dont-mess";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { rules } from "./rules";

export default { Board, animate, rules, secrets: true } satisfies Game<View, GameEvent>;
