import "./sound.css";
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../table/model/table";
import { startAmbience } from "./ambience";
import { EFFECTS, type Effect } from "./effects";
import { allowSound, play, speaker } from "./speaker";
import { tensionOf } from "./tension";
import { ambience, loudness } from "./volume";

/** In milliseconds: how long a television asks to be touched. */
const ASKS_FOR = 20_000;
const GESTURES = ["click", "keydown"];
const BY_GRAVITY = Object.keys(EFFECTS);

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

/** Every game ends with this event. */
const isGameOver = (event: unknown): event is { winners: number[] } =>
  (event as { type: string }).type === "game-over";

function effectOf(table: Table, event: unknown): Effect | undefined {
  if (!isGameOver(event)) return table.game.sounds?.of(event);
  const { seats } = table.state;
  const won = event.winners.some((seat) => seats.length === 0 || seats.includes(seat));
  return won ? "victory" : "defeat";
}

function playEvents(table: Table) {
  let together: Effect[] = [];
  const playGravest = () => {
    const gravest = together.sort((a, b) => BY_GRAVITY.indexOf(b) - BY_GRAVITY.indexOf(a))[0];
    together = [];
    if (gravest) play(gravest);
  };
  return table.watch({
    began() {
      if (table.game.story && !table.besideTelevision) play("omen");
    },
    shown({ event, pace }) {
      const effect = table.besideTelevision ? undefined : effectOf(table, event);
      if (!effect) return;
      if (pace) play(effect, pace * (table.game.sounds?.delay?.(event) ?? 0));
      // At instant speed a whole move is shown at once.
      else if (together.push(effect) === 1) setTimeout(playGravest);
    },
  });
}

function useAmbience(table: Table) {
  const threats = table.state.status === "playing" && table.game.sounds?.threats?.(table.view);
  const wanted = ambience.value === "on" && loudness.value > 0 && !hidden.value;
  const output = threats && wanted && !table.besideTelevision ? speaker.value : undefined;
  const tension = threats ? tensionOf(threats) : 0;
  const playing = useRef<ReturnType<typeof startAmbience> | undefined>(undefined);
  useEffect(() => {
    playing.current = output && startAmbience(output);
    return playing.current?.stop;
  }, [output]);
  useEffect(() => playing.current?.tighten(tension), [output, tension]);
}

/** Plays a table's events and its ambience. */
export function TableSound({ table }: { table: Table }) {
  useEffect(() => playEvents(table), [table]);
  useAmbience(table);
  const audible = loudness.value > 0;
  useEffect(() => {
    if (!audible) return;
    // A television's browser may be set to need no gesture.
    if (table.isSharedScreen || navigator.userActivation?.hasBeenActive) allowSound();
    for (const gesture of GESTURES) addEventListener(gesture, allowSound, true);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, allowSound, true);
    };
  }, [audible]);
  return table.isSharedScreen && audible ? <GestureRequest /> : null;
}

function GestureRequest() {
  const [asks, setAsks] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setAsks(false), ASKS_FOR);
    return () => clearTimeout(timer);
  }, []);
  return asks && !speaker.value ? (
    <p class="sound-request" role="status">
      For sound, click this screen once or press any key.
    </p>
  ) : null;
}
