import arrow from "~icons/game-icons/anticlockwise-rotation";
import { Icon } from "../../parts/Icon";
import { explain } from "../../parts/Tooltip";
import type { Table } from "../table";

export function Undo({ table }: { table: Table }) {
  const { no_undo } = table.sight;
  return (
    <button
      type="button"
      class="tool undo"
      aria-disabled={no_undo !== null}
      title={no_undo ?? "Take back your latest move"}
      onClick={({ currentTarget }) => (no_undo ? explain(currentTarget, no_undo) : table.undo())}
    >
      <Icon of={arrow} />
      <span>Undo</span>
    </button>
  );
}
