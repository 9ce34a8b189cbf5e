import "./notice.css";
import type { ComponentChildren } from "preact";

interface Props {
  says: ComponentChildren;
  onDismiss?(): void;
  /** Buttons that act on the notice. */
  children?: ComponentChildren;
}

/** A message above the board that does not interrupt the game. */
export function Notice({ says, onDismiss, children }: Props) {
  return (
    <div class="notice">
      <p role="status">{says}</p>
      {children && <div class="notice-actions">{children}</div>}
      {onDismiss && (
        <button type="button" class="dismiss" aria-label="Dismiss" onClick={onDismiss} />
      )}
    </div>
  );
}
