import { computed, effect, signal } from "@preact/signals";
import { remembered } from "./storage";

/** How long animations and pauses last, against the normal. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** How long a peek at a secret lasts by keyboard or screen reader, in milliseconds. */
export const GLANCE = 5000;

export const speed = remembered<keyof typeof SPEEDS>("speed", "normal");
export const motion = remembered<"device" | "reduced">("motion", "device");
export const theme = remembered<"dark" | "light" | "contrast" | "device">("theme", "dark");
/** Speech input types letters unbidden, so the letter keys can be turned off. */
export const shortcuts = remembered<"on" | "off">("shortcuts", "on");

// public/theme.js applies it, as it did before the first paint.
theme.subscribe((detail) => dispatchEvent(new CustomEvent("theme-chosen", { detail })));

function media(condition: string) {
  const query = matchMedia(condition);
  const holds = signal(query.matches);
  query.addEventListener("change", () => {
    holds.value = query.matches;
  });
  return holds;
}

const deviceAsks = media("(prefers-reduced-motion: reduce)");
/** The log stands beside the board, as table.css has it. */
export const wide = media("(width >= 62rem)");

/** With reduced motion nothing travels or spins, but events still come one at a time. */
export const still = computed(() => motion.value === "reduced" || deviceAsks.value);
export const pace = computed(() => SPEEDS[speed.value] ?? 1);

effect(() => {
  document.documentElement.style.setProperty("--pace", String(still.value ? 0 : pace.value));
  document.documentElement.classList.toggle("still", still.value || !pace.value);
});
