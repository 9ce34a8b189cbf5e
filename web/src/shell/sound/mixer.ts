/** Everything plays into `input`. Sounds that pile up are held below clipping. */
export function createMixer(context: BaseAudioContext) {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 3,
    ratio: 20,
    attack: 0.001,
  });
  // The limiter raises all that passes through it, and this takes most of that back.
  const trim = new GainNode(context, { gain: 0.8 });
  const master = new GainNode(context);
  limiter.connect(trim).connect(master).connect(context.destination);
  return { input: limiter, volume: master.gain };
}
