import { computed } from "@preact/signals";
import { storedSignal } from "../storage";

export const muted = storedSignal<"yes" | "no">("muted", "no");
export const ambience = storedSignal<"on" | "off">("ambience", "on");
/** From 0 to 100. */
export const volume = storedSignal<string>("volume", "70");

/** A gain from 0 to 1. It is squared, so that each step of the slider sounds as large. */
export const loudness = computed(() => {
  const share = Math.min(1, Math.max(0, Number(volume.value) / 100 || 0));
  return muted.value === "yes" ? 0 : share ** 2;
});
