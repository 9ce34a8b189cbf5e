// Reading aloud, by a voice on this device. Any other would send the text to another host.
import { computed, signal } from "@preact/signals";
import { storedSignal } from "../storage";
import { loudness } from "./volume";

/** A slow reader's milliseconds. Some browsers never say that they have finished. */
const [AT_LEAST, PER_LETTER] = [3000, 110];

export const readsAloud = storedSignal<"on" | "off">("read-aloud", "off");

const voice = signal<SpeechSynthesisVoice>();
export const canSpeak = computed(() => voice.value !== undefined && loudness.value > 0);

function findVoice() {
  const local = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith("en"));
  voice.value = local.find((one) => one.default) ?? local[0];
}

// An Android web view has none.
if ("speechSynthesis" in globalThis) {
  findVoice();
  speechSynthesis.onvoiceschanged = findVoice;
}

export function speak(text: string) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice: voice.value,
    volume: Math.sqrt(loudness.value),
    rate: 0.95,
    pitch: 0.85,
  });
  const hush = () => speechSynthesis.cancel();
  const ended = new Promise((done) => {
    utterance.onend = utterance.onerror = done;
    setTimeout(done, AT_LEAST + PER_LETTER * text.length);
  });
  document.addEventListener("visibilitychange", hush);
  speechSynthesis.speak(utterance);
  return {
    ended,
    stop() {
      document.removeEventListener("visibilitychange", hush);
      hush();
    },
  };
}
