import { useEffect } from "preact/hooks";
import { job } from "../shell/api";
import { dialogIsOpen } from "../shell/focus";
import { tablePassword } from "../shell/forms/PasswordField";
import { path } from "../shell/router";
import { Icon } from "../shell/ui/Icon";
import { showError } from "../shell/ui/Toast";
import { IconButton } from "./fields/IconButton";
import { DOWNLOAD, REDO, UNDO } from "./glyphs";
import { nameOf } from "./model/cards";
import { download } from "./model/download";
import { type Session, useSession } from "./model/session";
import { firstChange } from "./model/trails";

/** Undoes or redoes, and opens the card that changed, so that nothing changes unseen. */
export function revert(session: Session, direction: "undo" | "redo") {
  const { draft } = session;
  const before = draft.data.peek();
  draft[direction]();
  if (draft.data.peek() === before) return;
  const changed = firstChange(before, draft.data.peek());
  const { trail } = session.cardAt(changed);
  const apart = session.isDrawnApart(changed) && changed.slice(0, trail.length + 1);
  if (session.address(apart || trail) !== path.peek())
    session.open(apart || trail, { replace: true });
}

export function UndoButtons() {
  const session = useSession();
  const { canUndo, canRedo } = session.draft;
  useEffect(() => {
    function listener(event: KeyboardEvent) {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
      if (dialogIsOpen() || (event.target as Element).matches("[type=search], [data-own-undo]"))
        return;
      event.preventDefault();
      revert(session, key === "y" || event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [session]);
  return (
    <>
      <IconButton
        icon={UNDO}
        label="Undo"
        repeats
        disabled={!canUndo.value}
        onClick={() => revert(session, "undo")}
      />
      <IconButton
        icon={REDO}
        label="Redo"
        repeats
        disabled={!canRedo.value}
        onClick={() => revert(session, "redo")}
      />
    </>
  );
}

export function ExportButton() {
  const session = useSession();
  async function save() {
    const body = { draft: await session.draft.body({ pictures: true }) };
    const zip = await job<Blob>("/editor/export", { body, password: tablePassword.value });
    const file = `${nameOf(session.pack.value)}.zip`;
    download(zip, file);
    session.say(`Exported as ${file}.`);
  }
  return (
    <button
      type="button"
      class="tool"
      title="Download it as a zip"
      onClick={() => save().catch(showError)}
    >
      <Icon of={DOWNLOAD} />
      <span>Export</span>
    </button>
  );
}
