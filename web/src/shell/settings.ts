import { computed, effect, signal } from "@preact/signals";
import { storedSignal } from "./storage";

/** Multipliers for the length of animations and pauses. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** How long a peek at a secret lasts by keyboard or screen reader, in milliseconds. */
export const PEEK_TIME = 5000;

export const speed = storedSignal<keyof typeof SPEEDS>("speed", "normal");
export const motion = storedSignal<"device" | "reduced">("motion", "device");
export const theme = storedSignal<"dark" | "light" | "contrast" | "device">("theme", "dark");
/** Speech input can type letters by accident, so the letter keys can be turned off. */
export const shortcuts = storedSignal<"on" | "off">("shortcuts", "on");

// public/theme.js applies it, as it did before the first paint.
theme.subscribe((detail) => dispatchEvent(new CustomEvent("theme-chosen", { detail })));

function media(condition: string) {
  const query = matchMedia(condition);
  const matches = signal(query.matches);
  query.addEventListener("change", () => {
    matches.value = query.matches;
  });
  return matches;
}

const prefersReducedMotion = media("(prefers-reduced-motion: reduce)");
/** The log stands beside the board, as frame.css has it. */
export const wide = media("(width >= 62rem)");

/** With reduced motion nothing travels or spins, but events still come one at a time. */
export const reducedMotion = computed(
  () => motion.value === "reduced" || prefersReducedMotion.value,
);
export const pace = computed(() => SPEEDS[speed.value] ?? 1);

effect(() => {
  document.documentElement.style.setProperty(
    "--pace",
    String(reducedMotion.value ? 0 : pace.value),
  );
  document.documentElement.classList.toggle("still", reducedMotion.value || !pace.value);
});
