import type { Move } from "../../generated/api";

interface Props {
  moves: Move[];
  onPick(key: string): void;
  close(): void;
}

/** Moves or remarks as a list of buttons, in a dialog that a pick closes. */
export function Menu({ moves, onPick, close }: Props) {
  function pick(key: string, { detail }: MouseEvent) {
    // The double click that opened the dialog picks nothing.
    if (detail > 1) return;
    close();
    onPick(key);
  }
  return (
    <ul class="menu">
      {moves.map(({ key, label }) => (
        <li key={key}>
          <button type="button" onClick={(event) => pick(key, event)}>
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
