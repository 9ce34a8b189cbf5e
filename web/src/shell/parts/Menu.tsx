import type { Move } from "../../generated/api";

interface Props {
  moves: Move[];
  onPick(key: string): void;
  close?(): void;
}

/** Moves or remarks as a list of buttons, in a dialog that a pick may close. */
export function Menu({ moves, onPick, close }: Props) {
  function pick(key: string) {
    close?.();
    onPick(key);
  }
  return (
    <ul class="menu">
      {moves.map(({ key, label }) => (
        <li key={key}>
          <button type="button" onClick={() => pick(key)}>
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
