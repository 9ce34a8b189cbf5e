import chest from "~icons/game-icons/open-chest";
import type { ImportedDraft } from "../../generated/api";
import { api } from "../../shell/api";
import { DropPage, DropZone } from "../../shell/forms/FileDrop";
import { PasswordField, tablePassword } from "../../shell/forms/PasswordField";
import { go } from "../../shell/router";
import { showError } from "../../shell/ui/Toast";
import { createDraft } from "../draft/library";

function open(body: File) {
  api<ImportedDraft>("/editor/import", { body, password: tablePassword.value })
    .then(({ draft }) => createDraft(draft))
    .then(({ id }) => go(`pack/${id}/check`), showError);
}

export function OldWorkshop() {
  return (
    <DropPage title="Open a pack" onFile={open}>
      <DropZone icon={chest} heading="Drop a pack’s zip here" accept=".zip" onFile={open}>
        <PasswordField />
      </DropZone>
    </DropPage>
  );
}
