// Blows, deaths, flames and seals, drawn over whichever board is on screen.
import "./effects.css";
import type { ReadonlySignal } from "@preact/signals";
import { cloneWithBitmaps } from "../../art/Bitmap";
import { ELDER_SIGN } from "../../art/glyphs";
import { pace, reducedMotion } from "../../settings";
import { range } from "../../text";
import { centreOf, locate, type Selectors } from "./locate";

export type Tone = "harm" | "madness" | "strain" | "relief" | "fire" | "holy";

/** In pixels. An effect is as large as its piece, within these bounds. */
const [SMALLEST, LARGEST] = [44, 110];
/** In milliseconds: from the start of a lunge until it lands. */
export const IMPACT = 150;

const SVG = "http://www.w3.org/2000/svg";
const BLADE = "M0 256Q256 196 512 256Q256 236 0 256Z";
const FLAME =
  "M268 0C290 130 416 200 416 340A160 172 0 0 1 96 340C96 270 140 236 164 180C186 214 196 232 216 244C200 160 216 70 268 0Z";
/** The corners, in per cent, at which cracks from the middle reach a figure's edge. */
const CRACKS = ["0 0", "55% 0", "100% 0", "100% 60%", "100% 100%", "40% 100%", "0 100%", "0 45%"];

const numbersOver = new WeakMap<Element, HTMLElement[]>();

const layer = () => document.querySelector<HTMLElement>(".effects");

export const clearEffects = () => layer()?.replaceChildren();

function part(kind: string, outline?: string) {
  const element = document.createElement("i");
  element.className = `effect-${kind}`;
  if (!outline) return element;
  const drawing = element.appendChild(document.createElementNS(SVG, "svg"));
  drawing.setAttribute("viewBox", "0 0 512 512");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline);
  return element;
}

/** A point at this distance in em from the middle, a part of the way round the circle. */
function around(turn: number, distance: number, drop = 0) {
  const angle = 2 * Math.PI * turn;
  return `translate(${distance * Math.cos(angle)}em, ${distance * Math.sin(angle) + drop}em)`;
}

interface Motion {
  /** Keyframes, evenly spaced. With reduced motion, the part rests at the second transform. */
  transform: string[];
  opacity: number[];
  time: number;
  delay?: number;
}

/** A square of one em over a piece. It is removed once all that is played in it has ended. */
class Spot {
  readonly box = part("spot");

  constructor(
    readonly ground: HTMLElement,
    readonly piece: Element,
    tone: Tone,
  ) {
    const { width, height } = piece.getBoundingClientRect();
    this.box.style.fontSize = `${Math.max(SMALLEST, Math.min(LARGEST, width, height))}px`;
    this.box.dataset.tone = tone;
    ground.append(this.box);
    this.follow();
  }

  /** The piece may slide, and the map may pan. Once the piece is gone, the spot stays where it is. */
  private follow() {
    if (!this.box.isConnected || !this.piece.getClientRects().length) return;
    const [{ x, y }, origin] = [centreOf(this.piece), this.ground.getBoundingClientRect()];
    this.box.style.translate = `${x - origin.x}px ${y - origin.y}px`;
    requestAnimationFrame(() => this.follow());
  }

  play(element: HTMLElement, { transform, opacity, time, delay = 0 }: Motion) {
    this.box.append(element);
    if (reducedMotion.value) element.style.transform = transform[1] ?? "";
    const frames = reducedMotion.value ? { opacity } : { opacity, transform };
    const timing = { duration: time * pace.value, delay: delay * pace.value, easing: "ease-out" };
    element.animate(frames, timing).onfinish = () => {
      element.remove();
      if (!this.box.firstChild) this.box.remove();
    };
  }

  sparks(count: number, delay: number) {
    for (const spark of range(count)) {
      const turn = (spark + 0.3) / count;
      const transform = [0.2, 0.8, 1.05].map((far) => around(turn, far * (1 - (spark % 3) / 5)));
      this.play(part("spark"), { transform, opacity: [1, 1, 0], time: 600, delay });
    }
  }
}

/** An effect takes none of the turn's time, and one whose piece cannot be seen is left out. */
export class Effects {
  constructor(private readonly skipping: ReadonlySignal<boolean>) {}

  private find(piece: Selectors) {
    return this.skipping.value ? undefined : locate(piece);
  }

  private over(selectors: Selectors, tone: Tone) {
    const [ground, piece] = [layer(), this.find(selectors)];
    return ground && piece ? new Spot(ground, piece, tone) : undefined;
  }

  /** Moves the piece itself, on top of any transform that its board gives it. */
  private jolt(piece: Element | undefined, transform: string[], time: number, delay = 0) {
    if (reducedMotion.value) return;
    const timing = { duration: time * pace.value, delay: delay * pace.value };
    piece?.animate({ transform }, { ...timing, composite: "add" });
  }

  lunge(attacker: Selectors, target: Selectors) {
    const [piece, goal] = [this.find(attacker), this.find(target)];
    if (!piece || !goal) return;
    const [from, to] = [centreOf(piece), centreOf(goal)];
    const [x, y] = [to.x - from.x, to.y - from.y];
    const reach = Math.min(0.7, LARGEST / Math.hypot(x, y));
    const steps = [0, -0.2, 1, 0.5, 0].map((step) => step * reach);
    const path = steps.map((step) => `translate(${x * step}px, ${y * step}px)`);
    this.jolt(piece, path, 2 * IMPACT);
  }

  /** One stroke is a blade, and three are claws. */
  slash(target: Selectors, strokes = 1) {
    const spot = this.over(target, "harm");
    for (const stroke of range(strokes)) {
      const line = `rotate(-48deg) translateY(${(stroke - (strokes - 1) / 2) * 0.24}em)`;
      spot?.play(part("blade", BLADE), {
        transform: ["translateX(-0.6em) scaleX(0.2)", "", "", ""].map((cut) => `${line} ${cut}`),
        opacity: [1, 1, 1, 0],
        time: 480,
        delay: IMPACT + 35 * stroke,
      });
    }
    const flinch = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
    this.jolt(this.find(target), flinch, 260, IMPACT);
  }

  /** A few words that rise from a piece, above any that are still there. */
  number(target: Selectors, text: string, tone: Tone) {
    const spot = this.over(target, tone);
    if (!spot) return;
    const earlier = (numbersOver.get(spot.piece) ?? []).filter(({ isConnected }) => isConnected);
    const words = part("number");
    words.dataset.text = text;
    numbersOver.set(spot.piece, [...earlier, words]);
    // It slides along rather than cross the layer's edge, and sinks where there is no room to rise.
    const [{ x, y }, room] = [centreOf(spot.piece), spot.ground.getBoundingClientRect()];
    const slide = `clamp(${room.left - x}px, -50%, ${room.right - x}px - 100%)`;
    const way = y - room.y < LARGEST ? 1 : -1;
    const heights = [0.6, 1.4, 1.7, 1.9].map((height) => way * (height + 1.1 * earlier.length));
    spot.play(words, {
      transform: heights.map((height) => `translate(${slide}, ${height}em)`),
      opacity: [1, 1, 1, 1, 1, 0],
      time: 1400,
      delay: IMPACT,
    });
  }

  /** Call it just before the piece leaves the board. */
  shatter(target: Selectors) {
    const picture = this.find(target)?.querySelector("canvas, img, svg");
    const spot = this.over(target, "harm");
    spot?.sparks(7, 0);
    if (!spot || !picture) return;
    for (const [at, corner] of CRACKS.entries()) {
      const shard = part("shard");
      shard.style.clipPath = `polygon(50% 50%, ${corner}, ${CRACKS[(at + 1) % CRACKS.length]})`;
      shard.append(cloneWithBitmaps(picture));
      const [turn, spin] = [(at - 2.5) / CRACKS.length, at % 2 ? 50 : -40];
      const fall = (far: number) => `${around(turn, far / 2, far * far)} rotate(${spin * far}deg)`;
      spot.play(shard, {
        transform: [0, 0.2, 0.5, 0.9].map(fall),
        opacity: [1, 1, 1, 0],
        time: 950,
      });
    }
  }

  flames(target: Selectors) {
    const spot = this.over(target, "fire");
    spot?.play(part("glow"), {
      transform: ["scale(0.5)", "scale(1.8)", "scale(2)"],
      opacity: [0, 0.8, 0],
      time: 1100,
    });
    for (const [nth, x] of [-0.3, 0.3, -0.14, 0.16, 0].entries()) {
      const lick = (tall: number, step: number) =>
        `translate(${x}em) skewX(${(nth + step) % 2 ? 9 : -9}deg) scale(0.5, ${tall * (1 - Math.abs(x) * 1.3)})`;
      spot?.play(part("flame", FLAME), {
        transform: [0, 1, 0.75, 1.2, 0.6].map(lick),
        opacity: [0.6, 1, 1, 0.9, 0],
        time: 950,
        delay: 60 * nth,
      });
    }
  }

  /** Rings that spread from a piece: madness, or something that comes through a gate. */
  ripple(target: Selectors, tone: Tone) {
    const spot = this.over(target, tone);
    for (const ring of range(3)) {
      const warp = (size: number, step: number) =>
        `rotate(${ring * 60 + step * 40}deg) scale(${size}, ${size * 0.86})`;
      spot?.play(part("ring"), {
        transform: [0.5, 1.4, 2.1].map(warp),
        opacity: [0.9, 0.7, 0],
        time: 800,
        delay: 140 * ring,
      });
    }
  }

  /** A ring of fire closes, and leaves the Elder Sign burnt in. */
  seal(target: Selectors) {
    const [fire, sign] = [this.over(target, "fire"), this.over(target, "holy")];
    const scales = (...sizes: number[]) => sizes.map((size) => `scale(${size})`);
    fire?.play(part("ring"), { transform: scales(3, 1.5, 1.2), opacity: [0, 1, 1], time: 450 });
    const glow = { transform: scales(1, 2.2, 2.6), opacity: [1, 0.7, 0], time: 1000, delay: 400 };
    fire?.play(part("glow"), glow);
    fire?.sparks(14, 400);
    sign?.play(part("sign", ELDER_SIGN), {
      transform: scales(2.4, 1.15, 1.15, 1.15, 1.1),
      opacity: [0, 1, 1, 1, 1, 0],
      time: 1600,
      delay: 200,
    });
  }

  /** The whole board shudders. */
  quake() {
    const shudder = [0, 3, -3, 2, -2, 1, 0].map((y) => `translateY(${y}px)`);
    this.jolt(this.find(".board"), shudder, 500);
  }
}
