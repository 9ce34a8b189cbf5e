import { focusElement } from "../../shell/focus";
import type { Trail } from "../draft/tree";
import { trailKey } from "../model/trails";

/** Once the form is drawn, puts the focus in the field that is nearest to a trail. */
export function reveal(trail: Trail) {
  requestAnimationFrame(() => {
    const entries = [...document.querySelectorAll<HTMLElement>("[data-trail]")];
    const entry = trail
      .map((_, cut) => trailKey(trail.slice(0, trail.length - cut)))
      .flatMap((key) => entries.filter(({ dataset }) => dataset.trail === key))[0];
    if (!entry) return;
    const control =
      entry.querySelector<HTMLElement>("input, select, textarea") ??
      entry.querySelector<HTMLElement>(".add-button");
    focusElement(control ?? entry, { preventScroll: true });
    if (control instanceof HTMLInputElement) control.select();
    entry.scrollIntoView({ block: "nearest" });
  });
}
