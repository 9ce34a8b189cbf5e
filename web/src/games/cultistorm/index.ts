import type { Components, GameEvent, View } from "../../generated/cultistorm";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { roleOf } from "./box";
import { card } from "./cards/reading";
import { rules } from "./rules";
import { handles, SetUp } from "./SetUp";
import { summary } from "./summary";
import * as unboxed from "./unboxed";
import { waysTo } from "./ways";

export default {
  Board,
  animate,
  rules,
  summary,
  card,
  cards: ({ cards }) => cards,
  unboxed,
  waysTo,
  character: (seat, table) => roleOf(table, seat),
  hasComponents: true,
  setUp: { Panel: SetUp, handles },
} satisfies Game<View, GameEvent, Components>;
