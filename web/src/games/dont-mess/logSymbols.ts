import cobweb from "~icons/game-icons/cobweb";
import { CTHULHU, ELDER_SIGN } from "../../shell/art/glyphs";
import type { LogSymbols } from "../../shell/table/log/symbols";

export const log: LogSymbols<unknown> = {
  marks: { futile: [cobweb], "elder-sign": [ELDER_SIGN, "good"], cthulhu: [CTHULHU, "bad"] },
};
