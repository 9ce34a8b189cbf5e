import { useState } from "preact/hooks";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { changeReach, reach } from "./ownership";
import { Switch } from "./Switch";

export function LanSwitch() {
  const [asking, setAsking] = useState(false);
  if (!reach.value) return null;
  return (
    <>
      <Switch
        label="Let phones on my Wi-Fi join"
        on={reach.value.lan}
        onSwitch={async (on) => (on ? changeReach({ lan: true }) : setAsking(true))}
      />
      {asking && (
        <ConfirmDialog
          title="Keep phones out?"
          yes="Keep them out"
          onYes={() => changeReach({ lan: false })}
          onClose={() => setAsking(false)}
        >
          <p>
            Everyone who plays over your Wi-Fi is cut off at once. They can come back to their seats
            when you let them in again.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
