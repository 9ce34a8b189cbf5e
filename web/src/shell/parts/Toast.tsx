import { signal } from "@preact/signals";
import { Why } from "../rules/Why";

const SHOWN_FOR = 6000;
const complaint = signal("");
let timer: number | undefined;

/** Tell the player why something was refused. Fit for a promise's `catch`. */
export function complain({ message }: { message: string }): undefined {
  complaint.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => (complaint.value = ""), SHOWN_FOR);
}

export function Toast() {
  if (!complaint.value) return null;
  // As a popover it shows above an open dialog.
  return (
    <p ref={(toast) => toast?.showPopover?.()} class="toast" popover="manual" role="alert">
      {complaint.value}
      <Why refusal={complaint.value} onOpen={() => (complaint.value = "")} />
    </p>
  );
}
