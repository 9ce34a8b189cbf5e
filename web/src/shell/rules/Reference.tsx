import { useEffect } from "preact/hooks";
import book from "~icons/game-icons/open-book";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import type { Table } from "../table/table";
import { Rulebook } from "./Rulebook";
import { inReach, lookingUp } from "./Why";

/** A table's "How to play" button. Refusals and the log open the same dialog. */
export function Reference({ table }: { table: Table }) {
  const close = () => (lookingUp.value = undefined);
  useEffect(() => {
    inReach.value = true;
    return () => {
      inReach.value = false;
      close();
    };
  }, []);
  const refusal = lookingUp.value?.refusal;
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-haspopup="dialog"
        onClick={() => (lookingUp.value = {})}
      >
        <Icon of={book} />
        <span>How to play</span>
      </button>
      {lookingUp.value && (
        <Dialog title="How to play" kind="wide reference" onClose={close}>
          <Rulebook
            game={table.game}
            components={table.components}
            about={refusal ? { refusal, cause: table.prompt?.cause } : undefined}
          />
        </Dialog>
      )}
    </>
  );
}
