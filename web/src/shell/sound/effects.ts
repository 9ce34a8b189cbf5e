// Every sound. Each has something above 300 Hz, since a phone's speaker gives little below that.
import type { Synth } from "./synth";

/** The overtones of a church bell, as multiples of its note, with their levels. */
const BELL = [
  [0.5, 0.6],
  [1, 1],
  [1.19, 0.6],
  [1.5, 0.3],
  [2, 0.7],
  [2.74, 0.3],
  [4.07, 0.15],
] as const;

function bell(synth: Synth, pitch: number, level: number, length: number, at = 0) {
  for (const [overtone, share] of BELL) {
    const rings = length / Math.max(1, Math.sqrt(overtone));
    synth.tone({ at, pitch: pitch * overtone, level: level * share, length: rings });
  }
}

/** A die that bounces at these times, each time more softly. */
function bounce(synth: Synth, pitch: number, times: number[]) {
  for (const [index, at] of times.entries()) {
    const [force, face] = [0.8 ** index, pitch * (1 + 0.13 * ((index * 2) % 3))];
    synth.noise({ at, pitch: face * 2.6, ring: 3, level: force, attack: 0.001, length: 0.04 });
    synth.tone({ at, pitch: face, level: 0.2 * force, attack: 0.001, length: 0.05 });
  }
}

function thud(synth: Synth, at: number, level: number, length: number) {
  synth.tone({ at, wave: "triangle", pitch: 170, to: 48, level, length });
  synth.noise({ at, pitch: 520, to: 220, level: level * 2.4, length: length * 0.6 });
}

/** Two voices a little apart, which beat against each other. */
function choir(synth: Synth, voice: Parameters<Synth["tone"]>[0]) {
  for (const apart of [0.996, 1.004]) {
    const [pitch, to] = [voice.pitch * apart, voice.to && voice.to * apart];
    synth.tone({ wave: "sawtooth", ...voice, pitch, to });
  }
}

/** From the slightest to the gravest. Where only one can be played, it is the later. */
export const EFFECTS = {
  /** Two notes a fifth apart, for one's own turn. */
  chime(synth) {
    synth.tone({ pitch: 440, level: 0.13, attack: 0.02, length: 0.8 });
    synth.tone({ at: 0.14, pitch: 659.25, level: 0.13, attack: 0.02, length: 0.8 });
  },
  token(synth) {
    synth.tone({ pitch: 1480, level: 0.16, attack: 0.001, length: 0.07 });
    synth.tone({ at: 0.05, pitch: 2210, level: 0.09, attack: 0.001, length: 0.09 });
  },
  knock(synth) {
    synth.tone({ pitch: 420, to: 360, level: 0.26, attack: 0.002, length: 0.11 });
    synth.noise({ pitch: 900, ring: 4, level: 0.6, attack: 0.002, length: 0.05 });
  },
  steps(synth) {
    for (const [at, pitch] of [
      [0, 330],
      [0.19, 280],
    ] as const) {
      synth.noise({ at, pitch, ring: 2, level: 1.7, attack: 0.008, length: 0.12 });
      synth.noise({ at: at + 0.04, pitch: 1700, level: 0.07, attack: 0.015, length: 0.08 });
    }
  },
  card(synth) {
    synth.noise({ pitch: 1800, to: 5200, level: 0.22, attack: 0.09, length: 0.17 });
    synth.noise({ at: 0.15, pitch: 1300, level: 0.5, attack: 0.002, length: 0.05 });
  },
  shuffle(synth) {
    for (let card = 0; card < 14; card++) {
      const level = 0.16 + 0.16 * Math.sin(card / 4.5);
      synth.noise({ at: card * 0.036, pitch: 3000 + card * 110, level, length: 0.035 });
    }
    synth.noise({ at: 0.6, pitch: 800, level: 0.7, length: 0.07 });
  },
  relief(synth) {
    for (const [index, pitch] of [784, 988, 1175].entries())
      synth.tone({ at: index * 0.07, pitch, level: 0.09, attack: 0.03, length: 0.55 });
  },
  die: (synth) => bounce(synth, 560, [0, 0.17, 0.3, 0.39, 0.45, 0.49]),
  dice(synth) {
    bounce(synth, 900, [0, 0.15, 0.27, 0.36, 0.43, 0.48]);
    bounce(synth, 1120, [0.04, 0.21, 0.33, 0.45, 0.53, 0.58]);
    bounce(synth, 680, [0.09, 0.24, 0.4, 0.5, 0.56]);
  },
  arrival(synth) {
    choir(synth, { pitch: 73, to: 110, muffle: 700, level: 0.11, attack: 0.25, length: 0.75 });
    synth.noise({ pitch: 500, to: 1500, ring: 5, level: 0.4, attack: 0.3, length: 0.65 });
  },
  /** A swing, and then the hit, as the board shows it. */
  blow(synth) {
    synth.noise({ pitch: 700, to: 2600, ring: 2, level: 0.25, attack: 0.12, length: 0.16 });
    synth.noise({ at: 0.15, pitch: 2200, level: 0.5, attack: 0.001, length: 0.07 });
    thud(synth, 0.15, 0.34, 0.25);
  },
  wound(synth) {
    synth.noise({ at: 0.1, pitch: 4200, to: 900, ring: 2, level: 0.55, length: 0.22 });
    thud(synth, 0.15, 0.25, 0.2);
    thud(synth, 0.42, 0.17, 0.22);
  },
  fire(synth) {
    synth.noise({ pitch: 260, to: 1100, level: 0.9, attack: 0.18, length: 1.1 });
    for (const at of [0.12, 0.2, 0.37, 0.43, 0.61, 0.7, 0.74, 0.93])
      synth.noise({ at, pitch: 3000 + at * 2500, level: 0.35, attack: 0.001, length: 0.02 });
  },
  death(synth) {
    choir(synth, { pitch: 240, to: 52, muffle: 1100, level: 0.14, attack: 0.04, length: 0.7 });
    thud(synth, 0.42, 0.28, 0.35);
  },
  /** A whisper, for a little sanity. */
  unease(synth) {
    synth.noise({ pitch: 3400, to: 1900, ring: 7, level: 0.4, attack: 0.15, length: 0.6 });
    for (const pitch of [1245, 1319])
      synth.tone({ pitch, to: pitch * 0.92, level: 0.05, attack: 0.1, length: 0.7 });
  },
  omen: (synth) => bell(synth, 196, 0.11, 3),
  madness(synth) {
    for (const [index, pitch] of [622, 659, 880, 932, 1319].entries()) {
      const to = pitch * (index % 2 ? 1.3 : 0.7);
      synth.tone({ at: index * 0.1, pitch, to, level: 0.08, attack: 0.5, length: 2.2 });
    }
    synth.noise({ pitch: 1500, to: 4500, ring: 9, level: 0.4, attack: 0.9, length: 2 });
  },
  seal(synth) {
    thud(synth, 0, 0.28, 0.35);
    for (const [index, pitch] of [587, 880, 1175, 1760].entries())
      synth.tone({ at: 0.1 + index * 0.03, pitch, level: 0.13 - index * 0.025, length: 1.9 });
  },
  awakening(synth) {
    for (const pitch of [55, 77.8, 116.5])
      choir(synth, { pitch, to: pitch * 0.94, muffle: 650, level: 0.08, attack: 0.8, length: 4 });
    synth.noise({ pitch: 240, to: 900, ring: 3, level: 0.6, attack: 1, length: 3.4 });
    thud(synth, 0, 0.3, 0.8);
  },
  defeat(synth) {
    for (const [index, pitch] of [293.7, 277.2, 220, 146.8].entries()) {
      const [at, length] = [index * 0.55, index === 3 ? 3 : 1.4];
      choir(synth, { at, pitch, muffle: 1300, level: 0.14, attack: 0.12, length });
    }
    bell(synth, 146.8, 0.07, 3.2, 1.65);
  },
  victory(synth) {
    for (const [index, pitch] of [293.7, 440, 587.3, 740, 880].entries()) {
      const at = index * 0.17;
      choir(synth, { at, pitch, muffle: 2000, level: 0.09, attack: 0.08, length: 3.4 - at });
      synth.tone({ at, pitch: pitch * 2, level: 0.09, length: 1.6 });
    }
  },
} satisfies Record<string, (synth: Synth) => void>;

export type Effect = keyof typeof EFFECTS;
