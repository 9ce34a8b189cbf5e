import type { Components, GameEvent, View } from "../../generated/cultistorm";
import type { Game } from "../../shell/games";
import { animate } from "./animate";
import { Board } from "./Board";
import { card } from "./cards/details";
import * as packPreview from "./cards/packPreview";
import { log } from "./logSymbols";
import { investigatorName } from "./lookups";
import { rules } from "./rules";
import { handles, SetUp } from "./SetUp";
import { selectorsFor } from "./selectors";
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
  character: (seat, table) => investigatorName(table, seat),
  hasComponents: true,
  setUp: { Panel: SetUp, handles },
} satisfies Game<View, GameEvent, Components>;
