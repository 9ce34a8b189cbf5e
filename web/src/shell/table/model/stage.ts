import type { ReadonlySignal, Signal } from "@preact/signals";
import type { TableView } from "../../../generated/api";
import { cloneWithBitmaps } from "../../art/Bitmap";
import type { PrintedCard } from "../../games";
import { pace, reducedMotion } from "../../settings";
import type { Beat } from "../acting/beats";
import { Effects } from "../acting/effects";
import { locate, type Selectors } from "../acting/locate";
import { type Reading, readingTime, shownCard } from "../board/shownCard";

interface Scene<View, Event> {
  shown: Signal<View>;
  beat: Signal<Beat | undefined>;
  skipping: ReadonlySignal<boolean>;
  pace: number;
  /** The table that this event's move leads to. */
  table: TableView;
  upcoming: Event[];
  passOver(): void;
  cardOf(key: string): PrintedCard | undefined;
}

/**
 * What a game's `animate` works with. Times are in milliseconds at normal speed. Once `skipping`,
 * nothing takes time or changes the view, so an animation runs to its end and tidies up at once.
 */
export class Stage<View, Event = unknown> {
  /** The view that this event's move leads to. */
  readonly next: View;
  /** The events that are waiting to be shown. Without a pause between them, two show as one. */
  readonly upcoming: Event[];
  readonly pace: number;
  readonly effects: Effects;

  constructor(private readonly scene: Scene<View, Event>) {
    this.next = scene.table.view as View;
    this.upcoming = scene.upcoming;
    this.pace = scene.pace;
    this.effects = new Effects(scene.skipping);
  }

  get view() {
    return this.scene.shown.value;
  }

  isBot(seat: number) {
    return Boolean(this.scene.table.players[seat]?.bot);
  }

  isMine(seat: number) {
    return this.scene.table.seats.includes(seat);
  }

  /** The event is too slight for a beat. The status line keeps the one before, and does not wait. */
  passOver() {
    this.scene.passOver();
  }

  /** Show a view partway to `next`, by changing a copy of the one on screen. */
  change(edit: (view: View) => void) {
    if (this.scene.skipping.value) return;
    const view = structuredClone(this.view);
    edit(view);
    this.scene.shown.value = view;
  }

  pause(time: number) {
    return this.wait(time * this.pace);
  }

  /** `begin` is given the function that ends the wait early. */
  private async wait(time: number, begin?: (done: () => void) => void) {
    let stopWatching = () => {};
    await new Promise<void>((done) => {
      setTimeout(done, time);
      stopWatching = this.scene.skipping.subscribe((skipping) => skipping && done());
      begin?.(done);
    });
    stopWatching();
  }

  /** Until `outcome` is shown, the status line keeps the beat's results back, or its whole title. */
  async inSuspense(outcome: Promise<void>, title?: string) {
    const { beat } = this.scene;
    const told = beat.value;
    beat.value = told && { ...told, title: title ?? told.title, marks: [] };
    await outcome;
    if (!this.scene.skipping.value) beat.value = told;
  }

  /** Holds a card up until it has been read. Reading is no faster for a backlog of events. */
  async showCard(key: string, reading: Reading = "whole") {
    if (this.scene.skipping.value) return;
    const time = readingTime(this.scene.cardOf(key), reading) * pace.value;
    await this.wait(time, (done) => (shownCard.value = { key, reading, done }));
    shownCard.value = undefined;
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

  /** Flies a copy of one element to another, in an arc. */
  async fly(from: Selectors, to: Selectors, time: number) {
    const piece = locate(from);
    const goal = locate(to)?.getBoundingClientRect();
    if (!piece || !goal || reducedMotion.value) return this.pause(time);
    const start = piece.getBoundingClientRect();
    const ghost = cloneWithBitmaps(piece);
    ghost.ariaHidden = "true";
    ghost.classList.add("flying");
    Object.assign(ghost.style, {
      fontSize: getComputedStyle(piece).fontSize,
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
