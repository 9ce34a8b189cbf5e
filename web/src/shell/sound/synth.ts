// The two things that every sound is made of: a tone, and filtered noise.

/** Times are in seconds, and pitches in hertz. */
interface Shape {
  at?: number;
  /** How long it takes to reach its level. */
  attack?: number;
  length: number;
  level: number;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
}

interface Tone extends Shape {
  wave?: OscillatorType;
  /** Harmonics above this are softened. */
  muffle?: number;
}

interface Noise extends Shape {
  filter?: BiquadFilterType;
  /** The higher, the more it rings at its pitch. */
  ring?: number;
}

const NOISE_SECONDS = 4;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** The same each time, so that a sound's level can be tested. */
export function whiteNoise(context: BaseAudioContext) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0, seed = 1; index < samples.length; index++) {
      seed = (seed * 48271) % 0x7fffffff;
      samples[index] = seed / 0x40000000 - 1;
    }
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** Plays into `output`, from the time `start`. `tuning` multiplies every pitch. */
export class Synth {
  private readonly context: BaseAudioContext;

  constructor(
    private readonly output: AudioNode,
    private readonly start: number,
    private readonly tuning = 1,
  ) {
    this.context = output.context;
  }

  tone({ wave = "sine", muffle, ...shape }: Tone) {
    const source = new OscillatorNode(this.context, { type: wave });
    const filter = muffle && new BiquadFilterNode(this.context, { frequency: muffle });
    this.play(shape, source, source.frequency, filter ? source.connect(filter) : source);
  }

  noise({ filter: type = "bandpass", ring = 1, ...shape }: Noise) {
    const source = whiteNoise(this.context);
    const filter = new BiquadFilterNode(this.context, { type, Q: ring });
    this.play(shape, source, filter.frequency, source.connect(filter));
  }

  private play(shape: Shape, source: AudioScheduledSourceNode, pitch: AudioParam, last: AudioNode) {
    const { at = 0, attack = 0.004, length, level } = shape;
    const [from, until] = [this.start + at, this.start + at + length];
    pitch.value = shape.pitch * this.tuning;
    if (shape.to) {
      pitch.setValueAtTime(shape.pitch * this.tuning, from);
      pitch.exponentialRampToValueAtTime(shape.to * this.tuning, until);
    }
    // It begins and ends at nothing, or the speaker would click.
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + attack)
      .exponentialRampToValueAtTime(level / 100, until)
      .linearRampToValueAtTime(0, until + 0.02);
    last.connect(envelope).connect(this.output);
    source.onended = () => envelope.disconnect();
    source.start(from);
    source.stop(until + 0.02);
  }
}
