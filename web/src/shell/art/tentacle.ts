const STEPS = 48;

export interface Limb {
  x: number;
  y: number;
  /** Degrees clockwise from the right, at the root. */
  heading: number;
  length: number;
  width: number;
  /** Degrees that it swings to either side on the way, and that its tip turns. */
  wave: number;
  curl: number;
}

/** The clockwise outline of a limb that tapers to a point, as SVG path data. */
export function tentacle({ x, y, heading, length, width, wave, curl }: Limb) {
  const out: string[] = [];
  const back: string[] = [];
  for (let step = 0; step <= STEPS; step++) {
    const along = step / STEPS;
    const degrees = heading + wave * Math.sin(along * 2 * Math.PI) + curl * along ** 3.5;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const half = (width / 2) * (1 - along * 0.96);
    out.push(`${(x + sin * half).toFixed(1)} ${(y - cos * half).toFixed(1)}`);
    back.unshift(`${(x - sin * half).toFixed(1)} ${(y + cos * half).toFixed(1)}`);
    x += (cos * length) / STEPS;
    y += (sin * length) / STEPS;
  }
  return `M${[...out, ...back].join("L")}Z`;
}

/** The outlines of these limbs, each followed by its mirror image in a vertical line. */
export const inPairs = (limbs: Limb[], axis: number) =>
  limbs.flatMap((limb) => {
    const { x, heading, wave, curl } = limb;
    const image = { ...limb, x: 2 * axis - x, heading: 180 - heading, wave: -wave, curl: -curl };
    return [tentacle(limb), tentacle(image)];
  });
