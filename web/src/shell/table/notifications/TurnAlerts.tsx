// The chime, notification and tab title that tell a player that it is their turn.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Choices } from "../../forms/Choices";
import { useTitle } from "../../router";
import { allowSound, play } from "../../sound/speaker";
import { storedSignal } from "../../storage";
import { showError } from "../../ui/Toast";
import type { Table } from "../model/table";

const sound = storedSignal<"on" | "away" | "off">("sound", "on");
const notify = storedSignal<"on" | "off">("notify", "off");

const mayNotify = () =>
  notify.value === "on" && "Notification" in window && Notification.permission === "granted";

function notification(table: Table, body: string) {
  try {
    const shown = new Notification(`Your move in ${table.state.title}`, { body, tag: table.code });
    shown.onclick = () => focus();
    return shown;
  } catch {
    // Phones grant the permission, and then take notifications only from a service worker.
  }
}

export function useTurnAlerts(table: Table) {
  // `state.prompts` has no gap between one's consecutive questions, so they alert only once.
  const question = table.state.prompts.find(({ optional }) => !optional)?.question;
  const asked = question !== undefined;
  const firstRender = useRef(true);
  useTitle(asked && "● Your move", table.state.title);

  useLayoutEffect(() => {
    const isFirstRender = firstRender.current;
    firstRender.current = false;
    if (!asked || isFirstRender) return;
    const away = !document.hasFocus();
    const always = sound.value === "on" && !table.besideTelevision;
    if (always || (sound.value !== "off" && away)) play("chime");
    const shown = away && mayNotify() ? notification(table, question) : undefined;
    return () => shown?.close();
  }, [asked]);
}

async function chooseNotify(choice: "on" | "off") {
  const allowed = async () =>
    "Notification" in window && (await Notification.requestPermission()) === "granted";
  if (choice === "off" || (await allowed())) notify.value = choice;
  else showError({ message: "This browser does not allow notifications from this address." });
}

export function TurnAlertSettings() {
  return (
    <>
      <Choices
        title="A chime on my turn"
        choices={[
          { value: "on", label: "Always" },
          { value: "away", label: "When away" },
          { value: "off", label: "Never" },
        ]}
        value={sound.value}
        onChoose={(value) => {
          sound.value = value;
          if (value === "off") return;
          allowSound();
          play("chime");
        }}
      />
      <Choices
        title="A notification on my turn"
        choices={[
          { value: "on", label: "When away" },
          { value: "off", label: "Never" },
        ]}
        value={mayNotify() ? "on" : "off"}
        onChoose={chooseNotify}
      />
    </>
  );
}
