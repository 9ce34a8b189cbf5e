import "./notice.css";
import type { ComponentChildren } from "preact";

interface Props {
  says: ComponentChildren;
  onDismiss?(): void;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** A strip above the board, for news of the table that does not stop the game. */
export function Notice({ says, onDismiss, children }: Props) {
  return (
    <div class="notice">
      <p role="status">{says}</p>
      {children}
      {onDismiss && (
        <button type="button" class="dismiss" aria-label="Dismiss" onClick={onDismiss} />
      )}
    </div>
  );
}
