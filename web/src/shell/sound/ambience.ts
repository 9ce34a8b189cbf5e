import { whiteNoise } from "./synth";

/** In seconds: how slowly it follows a change of tension, and fades when it stops. */
const [DRIFT, FADE] = [1.5, 0.08];

/**
 * Wind over a low drone. As the tension goes from 0 to 1, the wind rises, the drone's fifth sinks to
 * a tritone, and a pulse comes in and quickens. It needs no timer, and so no work from the page.
 */
export function startAmbience(output: AudioNode) {
  const { context } = output;
  const gain = (value: number) => new GainNode(context, { gain: value });
  const oscillator = (frequency: number, type: OscillatorType = "sine") =>
    new OscillatorNode(context, { frequency, type });
  const [level, drone, pulseDepth, gustDepth] = [gain(0), gain(0.012), gain(0), gain(0.04)];
  const [root, fifth] = [oscillator(73.4, "sawtooth"), oscillator(110, "sawtooth")];
  const [pulse, gusts, air] = [oscillator(0.7), oscillator(0.11), whiteNoise(context)];
  const muffle = new BiquadFilterNode(context, { frequency: 220 });
  const wind = new BiquadFilterNode(context, { type: "bandpass", frequency: 380, Q: 3 });
  const windLevel = gain(0.08);

  root.connect(muffle);
  fifth.connect(muffle).connect(drone).connect(level);
  pulse.connect(pulseDepth).connect(drone.gain);
  air.connect(wind).connect(windLevel).connect(level).connect(output);
  gusts.connect(gustDepth).connect(windLevel.gain);
  const sources = [root, fifth, pulse, gusts, air];
  for (const source of sources) source.start();
  air.onended = () => level.disconnect();

  return {
    tighten(tension: number) {
      const follow = (param: AudioParam, calm: number, dire: number) =>
        param.setTargetAtTime(calm + (dire - calm) * tension, context.currentTime, DRIFT);
      follow(level.gain, 0.55, 0.85);
      follow(fifth.frequency, 110, 103.8);
      follow(muffle.frequency, 220, 620);
      follow(wind.frequency, 380, 820);
      follow(pulse.frequency, 0.7, 2.1);
      follow(pulseDepth.gain, 0, 0.01);
    },
    stop() {
      level.gain.setTargetAtTime(0, context.currentTime, FADE);
      for (const source of sources) source.stop(context.currentTime + 8 * FADE);
    },
  };
}
