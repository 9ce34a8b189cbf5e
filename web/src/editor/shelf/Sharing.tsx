import share from "~icons/game-icons/share";
import { Switch } from "../../shell/owner/Switch";
import { DialogButton } from "../../shell/ui/Dialog";
import { showError } from "../../shell/ui/Toast";
import type { Autosave } from "../draft/autosave";
import type { Draft } from "../draft/draft";
import { autosaveOf } from "../draft/library";
import { AuthorName, ShelfRemedy } from "../draft/SavingStatus";

export function Sharing({ draft }: { draft: Draft }) {
  const autosave = autosaveOf(draft);
  if (!autosave) return null;
  const label = autosave.shelf.pack.value?.shared ? "Shared" : "Share";
  return (
    <DialogButton icon={share} label={label} title="Sharing">
      {() => <Controls autosave={autosave} />}
    </DialogButton>
  );
}

function Controls({ autosave }: { autosave: Autosave }) {
  const [pack, problem] = [autosave.shelf.pack.value, autosave.shelfProblem];
  if (!pack) {
    return (
      <>
        <p role="status">
          A pack can be shared once it is on the server’s shelf. {problem ?? "It is on its way."}
        </p>
        <ShelfRemedy autosave={autosave} />
      </>
    );
  }
  return (
    <>
      <AuthorName />
      <Switch
        label="Share it with everyone on this server"
        on={pack.shared}
        onSwitch={(on) => autosave.shelf.share(on).catch(showError)}
      />
      <p role="status">
        {pack.shared
          ? "Anyone who can reach this server can choose it in a lobby, and make a copy of their own. Only you can change this one."
          : "It is yours alone. Your own lobbies offer it, and those at your table play it with you."}
      </p>
      {pack.playable_version !== pack.version && (
        <p class="muted">
          {pack.playable_version === null
            ? "Nobody is offered it until it has no problems."
            : "It has problems just now, so its last playable version is offered."}
        </p>
      )}
    </>
  );
}
