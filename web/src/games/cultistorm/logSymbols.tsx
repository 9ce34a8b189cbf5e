import discard from "~icons/game-icons/card-discard";
import shrine from "~icons/game-icons/fire-shrine";
import { Figure } from "../../shell/art/Figure";
import { Portrait } from "../../shell/art/Portrait";
import * as pictures from "../../shell/art/pictures";
import type { LogSymbols, MarkSymbol } from "../../shell/table/log/symbols";
import { Icon } from "../../shell/ui/Icon";
import { cardOf, iconOf, type Table } from "./lookups";
import { Die, type Face, SYMBOLS, Trophy } from "./symbols";

const forEach = <T extends string>(kind: string, all: T[], draw: (one: T) => MarkSymbol) =>
  Object.fromEntries(all.map((one) => [`${kind}:${one}`, draw(one)]));

export const log: LogSymbols<Table> = {
  face(who, table) {
    const card = cardOf(table, who);
    if (card.type === "investigator") return <Portrait card={card} crop="face" />;
    const isEnemy = card.type === "old-one" || card.type === "cultist";
    return isEnemy ? <Figure card={card} /> : <Icon of={iconOf(card)} />;
  },
  die: ({ face, colour }) => (
    <span style={{ display: "flex", fontSize: "0.8em" }}>
      <Die face={face === "blank" ? null : (face as Face)} cultist={colour === "cultist"} />
    </span>
  ),
  marks: {
    ...forEach("trophy", SYMBOLS, (symbol) => [<Trophy of={symbol} />, "good"]),
    ...forEach<Face>("die", [...SYMBOLS, "re-choose"], (face) => [<Die face={face} />]),
    insanity: [pictures.brain, "bad"],
    cultist: [pictures.cultist, "bad"],
    terror: [pictures.skull, "bad"],
    event: [pictures.lightning, "bad"],
    seal: [pictures.lock, "good"],
    protection: [pictures.shield, "good"],
    boon: [pictures.star, "good"],
    activated: [shrine],
    card: [pictures.cards],
    discard: [discard],
    support: [pictures.hand],
    item: [pictures.chest],
    moved: [pictures.run],
    look: [pictures.eye],
    deck: [pictures.cards],
  },
};
