import back from "~icons/game-icons/fast-backward-button";
import on from "~icons/game-icons/fast-forward-button";
import toEnd from "~icons/game-icons/next-button";
import pause from "~icons/game-icons/pause-button";
import play from "~icons/game-icons/play-button";
import toStart from "~icons/game-icons/previous-button";
import { Icon } from "../parts/Icon";
import { awaited } from "../table/touch";
import type { Viewer } from "./viewer";

function Key({ icon, label, press }: { icon: string; label: string; press(): void }) {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      data-repeats
      onClick={press}
    >
      <Icon of={icon} />
    </button>
  );
}

/** Where the replay stands, and the controls that move it. */
export function Transport({ viewer }: { viewer: Viewer }) {
  const { last, replay, sight } = viewer;
  const at = viewer.at.value;
  const eyes = [...replay.names.map((name) => `As ${name}`), "As a spectator", "Everything shown"];
  // With no secrets, a spectator already sees everything.
  if (!viewer.game.secrets) eyes.splice(-2, 2, "The whole table");
  return (
    <section class="transport" aria-label="Replay" data-shown={sight.version}>
      <div class="status-words">
        <p class="status-latest">{!sight.result && viewer.lines.at(-1)?.text}</p>
        <p class="status-now">{sight.result?.text ?? awaited(viewer)}</p>
      </div>
      <div class="transport-keys">
        <Key icon={toStart} label="To the start" press={() => viewer.jump(0)} />
        <Key icon={back} label="Step back" press={() => viewer.jump(at - 1)} />
        {viewer.playing.value ? (
          <Key icon={pause} label="Pause" press={() => viewer.pause()} />
        ) : (
          <Key icon={play} label="Play" press={() => viewer.run()} />
        )}
        <Key icon={on} label="Step on" press={() => viewer.step()} />
        <Key icon={toEnd} label="To the end" press={() => viewer.jump(last)} />
      </div>
      <select
        aria-label="Point of view"
        value={viewer.eyes.value}
        onChange={({ currentTarget }) => viewer.seeAs(currentTarget.selectedIndex)}
      >
        {eyes.map((label, place) => (
          <option key={place} value={place}>
            {label}
          </option>
        ))}
      </select>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${at} of ${last}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => viewer.jump(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {at} / {last}
        </span>
      </div>
    </section>
  );
}
