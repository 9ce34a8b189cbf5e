import "./owner.css";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  on: boolean;
  onSwitch(on: boolean): Promise<unknown>;
}

/** It moves only once the server has agreed. */
export function Switch({ label, on, onSwitch }: Props) {
  const [busy, setBusy] = useState(false);
  async function flip() {
    if (busy) return;
    setBusy(true);
    await onSwitch(!on).finally(() => setBusy(false));
  }
  return (
    <button type="button" role="switch" class="switch" aria-checked={on} onClick={flip}>
      {label}
    </button>
  );
}
