// How the page calls a player whose turn has come.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Choices } from "../../parts/Choices";
import { complain } from "../../parts/Toast";
import { useTitle } from "../../router";
import { remembered } from "../../storage";
import type { Table } from "../table";
import { allowSound, chime } from "./chime";

const sound = remembered<"on" | "away" | "off">("sound", "on");
const notify = remembered<"on" | "off">("notify", "off");

const mayNotify = () =>
  notify.value === "on" && "Notification" in window && Notification.permission === "granted";

function notification(table: Table, body: string) {
  try {
    const shown = new Notification(`Your move in ${table.sight.title}`, { body, tag: table.code });
    shown.onclick = () => focus();
    return shown;
  } catch {
    // Phones grant the permission, and then take notifications only from a service worker.
  }
}

export function useCalling(table: Table) {
  // From the sight, where a run of one's own questions has no gaps and so is one turn.
  const question = table.sight.prompts.find(({ optional }) => !optional)?.question;
  const asked = question !== undefined;
  const arriving = useRef(true);
  useTitle(asked && "● Your move", table.sight.title);

  useEffect(() => {
    if (sound.value === "off") return;
    addEventListener("click", allowSound);
    return () => removeEventListener("click", allowSound);
  }, [sound.value]);

  useLayoutEffect(() => {
    const justCame = arriving.current;
    arriving.current = false;
    if (!asked || justCame) return;
    const away = !document.hasFocus();
    if (sound.value === "on" || (sound.value === "away" && away)) chime();
    const shown = away && mayNotify() ? notification(table, question) : undefined;
    return () => shown?.close();
  }, [asked]);
}

async function chooseNotify(wish: "on" | "off") {
  const allowed = async () =>
    "Notification" in window && (await Notification.requestPermission()) === "granted";
  if (wish === "off" || (await allowed())) notify.value = wish;
  else complain({ message: "This browser does not allow notifications from this address." });
}

export function CallingSettings() {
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
          chime();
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
