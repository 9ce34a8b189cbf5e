import * as pictures from "../../shell/art/pictures";
import type { LogSymbols } from "../../shell/table/log/symbols";
import { Icon } from "../../shell/ui/Icon";
import { FACES, type Face } from "./faces";

/** The faces' colours are for a dark die, in every theme. */
const DIE = { display: "flex", padding: "0.12em", borderRadius: "0.3em", background: "#10281f" };

export const log: LogSymbols<unknown> = {
  die({ face }) {
    const { glyph, colour } = FACES[face as Face];
    return (
      <span style={{ ...DIE, color: colour }}>
        <Icon of={glyph} />
      </span>
    );
  },
  marks: {
    sanity: [pictures.gem, "good"],
    mad: [pictures.spiral, "bad"],
    sane: [pictures.brain, "good"],
  },
};
