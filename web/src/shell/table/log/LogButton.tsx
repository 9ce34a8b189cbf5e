import { useRef } from "preact/hooks";
import scroll from "~icons/game-icons/scroll-unfurled";
import { count } from "../../text";
import { Icon } from "../../ui/Icon";
import { openSheet, sheetToggle } from "../frame/Sheet";
import type { Table } from "../model/table";

/** Opens the log's sheet, and counts what others have said since it was last open. */
export function LogButton({ table }: { table: Table }) {
  const chat = table.lines.filter((line) => line.kind === "chat" && line.name !== table.state.name);
  const newest = chat.at(-1)?.version ?? -1;
  const read = useRef(newest);
  if (openSheet.value === "log") read.current = newest;
  const unread = chat.filter(({ version }) => version > read.current).length;
  return (
    <button
      type="button"
      class="tool log-button"
      aria-label={unread ? `Log, ${count(unread, "unread message")}` : undefined}
      {...sheetToggle("log")}
    >
      <Icon of={scroll} />
      <span>Log</span>
      {unread > 0 && <b class="log-unread">{unread > 9 ? "9+" : unread}</b>}
    </button>
  );
}
