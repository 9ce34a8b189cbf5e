import type { Components, GameEvent, View } from "../../generated/death-may-die";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { boardOf, nameOf } from "./box";
import { card } from "./cards/reading";
import { waysTo } from "./moves";
import { rules } from "./rules";
import { handles, SetUp } from "./SetUp";
import { summary } from "./summary";
import * as unboxed from "./unboxed";

export default {
  Board,
  animate,
  rules,
  summary,
  card,
  cards: ({ cards }) => cards,
  unboxed,
  waysTo,
  character: (seat, table) => nameOf(table, boardOf(table, seat).id),
  hasComponents: true,
  setUp: { Panel: SetUp, handles },
} satisfies Game<View, GameEvent, Components>;
