import "./sound.css";
import speakerOn from "~icons/game-icons/speaker";
import speakerOff from "~icons/game-icons/speaker-off";
import { Choices } from "../forms/Choices";
import type { Table } from "../table/model/table";
import { DialogButton } from "../ui/Dialog";
import { allowSound, play } from "./speaker";
import { canSpeak, readsAloud } from "./voice";
import { ambience, loudness, muted, volume } from "./volume";

const ON_OFF = [
  { value: "on", label: "On" },
  { value: "off", label: "Off" },
] as const;

export function SoundButton({ table }: { table: Table }) {
  const heard = loudness.value > 0 && !table.besideTelevision;
  return (
    <DialogButton icon={heard ? speakerOn : speakerOff} label="Sound">
      {() => <SoundSettings table={table} />}
    </DialogButton>
  );
}

function SoundSettings({ table }: { table: Table }) {
  const isMuted = muted.value === "yes";
  const setMuted = (now: boolean) => {
    muted.value = now ? "yes" : "no";
    if (!now) allowSound();
  };
  return (
    <>
      {table.besideTelevision && (
        <p>The television plays the sound, so this device is quiet. Settings can change that.</p>
      )}
      <div class="volume">
        <label>
          <span class="eyebrow">Volume</span>
          <input
            type="range"
            step={5}
            value={isMuted ? 0 : volume.value}
            onInput={({ currentTarget }) => {
              volume.value = currentTarget.value;
              setMuted(false);
            }}
            onChange={() => play("die")}
          />
        </label>
        <button type="button" class="button" data-repeats onClick={() => setMuted(!isMuted)}>
          {isMuted ? "Unmute" : "Mute"}
        </button>
      </div>
      {table.game.sounds?.threats && (
        <Choices
          title="Ambience"
          choices={[...ON_OFF]}
          value={ambience.value}
          onChoose={(value) => (ambience.value = value)}
        />
      )}
      {table.game.story && canSpeak.value && (
        <Choices
          title="Read openings aloud"
          choices={[...ON_OFF]}
          value={readsAloud.value}
          onChoose={(value) => (readsAloud.value = value)}
        />
      )}
    </>
  );
}
