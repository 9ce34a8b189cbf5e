import type { Threat } from "../../generated/api";
import type { Effect } from "./effects";

/** What a game sounds like. The end of the game is the shell's. */
export interface Sounds<View, Event> {
  /** The whole room hears it, so it must not depend on a secret. */
  of(event: Event): Effect | undefined;
  /** Milliseconds at normal speed, for an event whose animation keeps it in suspense. */
  delay?(event: Event): number;
  /** With these, the game has an ambience, which tightens as they near. */
  threats?(view: View): Threat[];
}
