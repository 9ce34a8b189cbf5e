import type { ReadonlySignal, Signal } from "@preact/signals";
import { cloneWithBitmaps } from "../../art/Bitmap";
import { reducedMotion } from "../../settings";

/**
 * What a game's `animate` works with. Times are in milliseconds at normal speed. Once `skipping`,
 * nothing takes time or changes the view, so an animation runs to its end and tidies up at once.
 */
export class Stage<View> {
  constructor(
    private readonly shown: Signal<View>,
    /** The view that these events lead to. */
    readonly next: View,
    private readonly pace: number,
    private readonly skipping: ReadonlySignal<boolean>,
  ) {}

  get view() {
    return this.shown.value;
  }

  /** Show a view partway to `next`, by changing a copy of the one on screen. */
  change(edit: (view: View) => void) {
    if (this.skipping.value) return;
    const view = structuredClone(this.view);
    edit(view);
    this.shown.value = view;
  }

  async pause(time: number) {
    let stopWatching = () => {};
    await new Promise<void>((done) => {
      setTimeout(done, time * this.pace);
      stopWatching = this.skipping.subscribe((skipping) => skipping && done());
    });
    stopWatching();
  }

  /** Call `draw` on each frame with the part done, ending on 1. */
  async tween(time: number, draw: (done: number) => void) {
    const start = performance.now();
    let frame = 0;
    const tick = () => {
      draw(Math.min(1, (performance.now() - start) / (time * this.pace)));
      frame = requestAnimationFrame(tick);
    };
    if (!reducedMotion.value) tick();
    // A timer ends it, because a hidden tab gets no frames.
    await this.pause(time);
    cancelAnimationFrame(frame);
    draw(1);
  }

  /** Flies a copy of one element to another, in an arc. Both are CSS selectors. */
  async fly(from: string, to: string, time: number) {
    const piece = document.querySelector<HTMLElement>(from);
    const goal = document.querySelector(to)?.getBoundingClientRect();
    if (!piece || !goal || reducedMotion.value) return this.pause(time);
    const start = piece.getBoundingClientRect();
    const ghost = cloneWithBitmaps(piece);
    ghost.ariaHidden = "true";
    ghost.classList.add("flying");
    Object.assign(ghost.style, {
      left: `${start.left}px`,
      top: `${start.top}px`,
      width: `${start.width}px`,
      height: `${start.height}px`,
    });
    const x = goal.left + goal.width / 2 - start.left - start.width / 2;
    const y = goal.top + goal.height / 2 - start.top - start.height / 2;
    document.body.append(ghost);
    piece.style.visibility = "hidden";
    ghost.animate(
      { translate: ["0 0", `${x / 2}px ${y / 2 - 24}px`, `${x}px ${y}px`], scale: [1, 1.8, 1] },
      { duration: time * this.pace, easing: "ease-in-out", fill: "forwards" },
    );
    await this.pause(time);
    ghost.remove();
    piece.style.visibility = "";
  }
}
