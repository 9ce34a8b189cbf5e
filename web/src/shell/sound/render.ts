// Sounds as samples, at full volume, for the tests that measure them. No page loads it.
import { startAmbience } from "./ambience";
import { EFFECTS, type Effect } from "./effects";
import { createMixer } from "./mixer";
import { Synth } from "./synth";

/** In seconds. A new limiter takes a moment to open. */
const WARM_UP = 0.5;

export const names = Object.keys(EFFECTS);

async function render(seconds: number, rate: number, play: (output: AudioNode) => void) {
  const context = new OfflineAudioContext(1, (WARM_UP + seconds) * rate, rate);
  play(createMixer(context).input);
  return (await context.startRendering()).getChannelData(0).slice(WARM_UP * rate);
}

export const renderEffects = (effects: Effect[], rate: number) =>
  render(5.5, rate, (output) => {
    for (const effect of effects) EFFECTS[effect](new Synth(output, WARM_UP));
  });

export const renderAmbience = (tension: number, rate: number) =>
  render(10, rate, (output) => startAmbience(output).tighten(tension));
