import { batch, signal } from "@preact/signals";
import type { TableView } from "../../../generated/api";

type SeatsView = Pick<TableView, "curtain" | "game_number" | "seat" | "seats">;
type Question = { id: string; seat: number };

/**
 * Who holds a device whose players have secrets from each other. It is nobody until someone says
 * "I am ...", and nobody again as soon as there is any doubt.
 */
export class SharedDevice {
  readonly holder = signal<number>();
  /** The seat that the curtain asks to take the device. */
  readonly passingTo = signal<number>();
  /** How far the holder's turn has come. Undefined if they opened their seat out of turn. */
  readonly turn = signal<"asked" | "over">();
  private gameAndSeats = "";
  /** The last question for which the curtain was shown. */
  private announced?: string;
  /** The curtain is shown for a question, and not because someone picked their name. */
  private promptedByQuestion = false;

  /** `look` asks the server for a seat's view, or with null for a spectator's. */
  constructor(private readonly look: (seat: number | null) => void) {}

  /** The seat whose secrets may be on screen. */
  get openSeat() {
    return this.turn.value === "over" ? undefined : this.holder.value;
  }

  passTo(seat: number) {
    this.putDown();
    this.promptedByQuestion = false;
    this.passingTo.value = seat;
  }

  pickUp(seat: number) {
    this.holder.value = seat;
    this.look(seat);
  }

  putDown() {
    if (this.holder.peek() === undefined) return;
    this.clearHolder();
    this.look(null);
  }

  private clearHolder() {
    batch(() => {
      this.holder.value = undefined;
      this.turn.value = undefined;
    });
  }

  /** The device may have changed hands unseen, so whoever is to move is asked for afresh. */
  forgetHolder() {
    this.announced = undefined;
    this.putDown();
  }

  /** Whether an update may be kept. One that was on its way to an earlier holder may not. */
  acceptsUpdate({ curtain, game_number, seat, seats }: SeatsView) {
    const gameAndSeats = `${game_number} ${seats} ${curtain}`;
    if (gameAndSeats !== this.gameAndSeats) {
      this.gameAndSeats = gameAndSeats;
      this.passingTo.value = undefined;
      // When the curtain lifts the seat stays on screen, since it may be the one that is asked.
      if (!curtain) this.clearHolder();
      this.forgetHolder();
    }
    return !curtain || seat === null || seat === this.holder.peek();
  }

  /** Closes a seat as soon as it has moved, since the device is passed on while things move. */
  track(asked: Question[]) {
    const own = asked.some(({ seat }) => seat === this.holder.peek());
    const turn = this.turn.peek();
    if (own && !turn) this.turn.value = "asked";
    else if (!own && turn) this.turn.value = "over";
  }

  /**
   * Calls for the next seat, once for each question. It is for when the screen has caught up,
   * because asking the server for another view cuts the animations short.
   */
  follow(asked: Question[]) {
    if (this.turn.value === "over") this.putDown();
    const holder = this.holder.value;
    const own = asked.find(({ seat }) => seat === holder);
    const next = own ?? asked[0];
    if (!next && this.promptedByQuestion) this.passingTo.value = undefined;
    if (!next || next.id === this.announced) return;
    this.announced = next.id;
    if (own) return;
    this.passTo(next.seat);
    this.promptedByQuestion = true;
  }

  /** Watches for the page being left, and returns the function that stops. */
  watch() {
    const stop = new AbortController();
    for (const event of ["visibilitychange", "pagehide", "popstate"]) {
      addEventListener(event, () => this.forgetHolder(), { signal: stop.signal, capture: true });
    }
    return () => stop.abort();
  }
}
