import type { Components, GameEvent, View } from "../../generated/death-may-die";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { card } from "./cards/details";
import { log } from "./logSymbols";
import { boardOf, nameOf } from "./lookups";
import { selectorsFor } from "./moves";
import * as packPreview from "./packPreview";
import { rules } from "./rules";
import { handles, SetUp } from "./SetUp";
import { sounds } from "./sounds";
import { story } from "./story";
import { summary } from "./summary";

export default {
  Board,
  animate,
  log,
  rules,
  summary,
  sounds,
  story,
  card,
  cards: ({ cards }) => cards,
  packPreview,
  selectorsFor,
  character: (seat, table) => nameOf(table, boardOf(table, seat).id),
  hasComponents: true,
  setUp: { Panel: SetUp, handles },
} satisfies Game<View, GameEvent, Components>;
