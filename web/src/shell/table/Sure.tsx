import type { ComponentChildren } from "preact";
import { Dialog } from "../parts/Dialog";

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  yes: string;
  onYes(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Sure({ title, yes, onYes, onClose, children }: Props) {
  function goAhead() {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="actions">
        <button type="button" class="button primary" onClick={goAhead}>
          {yes}
        </button>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
