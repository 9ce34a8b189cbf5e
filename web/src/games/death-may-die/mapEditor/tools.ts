// What the palette offers.
import cave from "~icons/game-icons/cave-entrance";
import flag from "~icons/game-icons/flying-flag";
import stairs from "~icons/game-icons/stairs";
import type { CardFace } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { capitalise } from "../../../shell/text";
import { type Colour, GATES, type Link, type Plan } from "./plan";

export type Tool = { id: string; name: string } & (
  | { kind: "rooms" | "passage" | "start" | "background"; icon: string }
  | { kind: "gate"; icon: string; colour: Colour }
  | { kind: "link"; icon: string; link: Link }
  | { kind: "piece"; card: CardFace }
);

export const ROOMS: Tool = { id: "rooms", kind: "rooms", name: "Rooms", icon: pictures.map };

export const toolsFor = (pieces: Plan["pieces"]): Tool[] => [
  ROOMS,
  { id: "passage", kind: "passage", name: "Passage", icon: pictures.door },
  { id: "background", kind: "background", name: "Picture", icon: pictures.camera },
  { id: "start", kind: "start", name: "Start", icon: flag },
  ...GATES.map((colour): Tool => {
    return {
      id: colour,
      kind: "gate",
      name: `${capitalise(colour)} Gate`,
      icon: pictures.spiral,
      colour,
    };
  }),
  { id: "staircase", kind: "link", name: "Staircase", icon: stairs, link: "staircase" },
  { id: "tunnel", kind: "link", name: "Tunnel", icon: cave, link: "tunnel" },
  ...pieces.map(
    (card, index): Tool => ({ id: `piece ${index}`, kind: "piece", name: card.name, card }),
  ),
];
