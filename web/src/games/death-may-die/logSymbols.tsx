import cross from "~icons/game-icons/cancel";
import tick from "~icons/game-icons/check-mark";
import wound from "~icons/game-icons/drop";
import upgrade from "~icons/game-icons/upgrade";
import { Figure } from "../../shell/art/Figure";
import { Portrait } from "../../shell/art/Portrait";
import * as pictures from "../../shell/art/pictures";
import type { LogSymbols } from "../../shell/table/log/symbols";
import { Icon } from "../../shell/ui/Icon";
import { cardOf, iconOf, keyOf, type Table } from "./lookups";
import { DieFace, SUMMONING } from "./symbols";

const FIGURES = ["enemy-kind", "elder-one", "stage"];

export const log: LogSymbols<Table> = {
  face(who, table) {
    const card = cardOf(table, who in table.components.cards ? who : keyOf(table, who));
    if (card.type === "investigator-card") return <Portrait card={card} crop="face" />;
    return FIGURES.includes(card.type) ? <Figure card={card} /> : <Icon of={iconOf(card)} />;
  },
  die: ({ colour = "black", face }) => <DieFace colour={colour} face={face} />,
  marks: {
    wounds: [wound, "bad"],
    stress: [pictures.lightning, "bad"],
    sanity: [pictures.brain, "good"],
    fire: [pictures.fire, "bad"],
    hit: [pictures.sword, "good"],
    killed: [pictures.skull, "good"],
    passed: [tick, "good"],
    failed: [cross, "bad"],
    summoning: [SUMMONING, "bad"],
    summoned: [pictures.spiral, "bad"],
    level: [upgrade, "good"],
    action: [pictures.hourglass, "good"],
    prevented: [pictures.shield, "good"],
    ability: [pictures.star],
    gained: [pictures.hand],
    lost: [cross],
    moved: [pictures.run],
    look: [pictures.eye],
    deck: [pictures.cards],
    revealed: [pictures.eye],
    token: [pictures.coin],
    counter: [pictures.tally],
  },
  words: {
    wounds: (amount) => (amount === 1 ? "wound" : "wounds"),
    stress: () => "stress",
    sanity: () => "sanity",
    fire: () => "Fire",
    hit: () => "dealt",
    killed: () => "slain",
    passed: () => "passed",
    failed: () => "failed",
    summoning: () => "symbol",
    prevented: () => "prevented",
  },
};
