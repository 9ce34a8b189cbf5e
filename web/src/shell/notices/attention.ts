/** In milliseconds. A screen that is kept awake may have nobody in front of it. */
const LEFT_ALONE = 3 * 60_000;

/** Whether anyone is looking at this page. While nobody is, the server sends notices of a turn. */
export class Attention extends EventTarget {
  away = document.hidden;
  private timer?: number;

  constructor() {
    super();
    for (const type of ["visibilitychange", "pointerdown", "pointermove", "keydown", "wheel"]) {
      document.addEventListener(type, this.renew, { capture: true, passive: true });
    }
    this.renew();
  }

  private readonly renew = () => {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.become(true), LEFT_ALONE);
    this.become(document.hidden);
  };

  private become(away: boolean) {
    if (away === this.away) return;
    this.away = away;
    this.dispatchEvent(new Event("change"));
  }
}

export const attention = new Attention();
