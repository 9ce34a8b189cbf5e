// The page's one audio context.
import { signal } from "@preact/signals";
import { EFFECTS, type Effect } from "./effects";
import { createMixer } from "./mixer";
import { Synth } from "./synth";
import { loudness } from "./volume";

/** In seconds: the least gap between two of one sound, and the time to schedule one. */
const [LEAST_GAP, LEAD] = [0.12, 0.01];
/** A sound is this much higher or lower each time, so that it does not wear. */
const VARIETY = 0.03;

/** What sounds play into, while the browser lets the page be heard. */
export const speaker = signal<AudioNode>();

let context: AudioContext | undefined;
const lastPlayed = new Map<Effect, number>();

/** A browser lets a page make sound only once it has been touched, so call it from a gesture. */
export function allowSound() {
  if (!("AudioContext" in window)) return;
  context ??= createContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

function createContext() {
  const created = new AudioContext();
  const { input, volume } = createMixer(created);
  volume.value = loudness.peek();
  loudness.subscribe((now) => volume.setTargetAtTime(now, created.currentTime, 0.02));
  const follow = () => (speaker.value = created.state === "running" ? input : undefined);
  created.onstatechange = follow;
  follow();
  return created;
}

/** `delay` is in milliseconds. */
export function play(effect: Effect, delay = 0) {
  const output = speaker.peek();
  if (!output || !loudness.peek()) return;
  const now = output.context.currentTime;
  if (now < (lastPlayed.get(effect) ?? -1) + LEAST_GAP) return;
  lastPlayed.set(effect, now);
  EFFECTS[effect](
    new Synth(output, now + LEAD + delay / 1000, 1 + VARIETY * (2 * Math.random() - 1)),
  );
}
