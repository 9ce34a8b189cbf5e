import "./saving.css";
import { useState } from "preact/hooks";
import { PasswordField } from "../../shell/forms/PasswordField";
import { me, signIn } from "../../shell/player/me";
import { go, path } from "../../shell/router";
import { Dialog } from "../../shell/ui/Dialog";
import { showError } from "../../shell/ui/Toast";
import type { Autosave } from "./autosave";
import type { Draft } from "./draft";
import { autosaveOf, moveDraft } from "./library";

/** A few words on where the draft is kept. When something is amiss they open the reason. */
export function SavingStatus({ draft }: { draft: Draft }) {
  const { state, text, detail } = draft.saving.value;
  const [open, setOpen] = useState(false);
  const autosave = autosaveOf(draft);
  return (
    <span class="saving-status" data-state={state}>
      {!detail && <span>{text}</span>}
      {/* Only trouble is read aloud: a save follows every keystroke. */}
      <span role="status">
        {detail && (
          <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {text}
          </button>
        )}
      </span>
      {open && autosave && (
        <Dialog title={text} onClose={() => setOpen(false)}>
          <p>{detail ?? "The pack is kept in this browser and on the server’s shelf."}</p>
          <OtherVersion autosave={autosave} onDone={() => setOpen(false)} />
          <ShelfRemedy autosave={autosave} />
        </Dialog>
      )}
    </span>
  );
}

function OtherVersion({ autosave: { browser }, onDone }: { autosave: Autosave; onDone(): void }) {
  const other = browser.notes.value.otherVersion;
  if (!other) return null;
  function dismiss() {
    void browser.save((notes) => ({ ...notes, otherVersion: undefined }));
    onDone();
  }
  return (
    <div class="actions">
      <button type="button" class="button primary" onClick={dismiss}>
        Go on with this one
      </button>
      <a class="button" href={`pack/${other.id}`} target="_blank" rel="noopener">
        Open the other
      </a>
    </div>
  );
}

/** For someone who has yet to sit at a table. The owner and other players know them by it. */
export function AuthorName() {
  const [nameless] = useState(me.peek()?.name === "");
  if (!nameless) return null;
  return (
    <label class="field">
      <span class="eyebrow">Your name, as its author</span>
      <input
        autocomplete="nickname"
        onChange={({ currentTarget: { value } }) => value.trim() && signIn(value).catch(showError)}
      />
    </label>
  );
}

/** What an author can do about a pack that the shelf lacks. */
export function ShelfRemedy({ autosave }: { autosave: Autosave }) {
  if (!autosave.shelfProblem) return null;
  const { removed, shelved } = autosave.browser.notes.value;
  async function retry(event: Event) {
    event.preventDefault();
    const { draft, shelf } = autosave;
    await (removed ? shelf.putBack() : shelf.sync());
    // As after the cookies were cleared: the player who saved it is somebody else now.
    if (shelf.failure.peek()?.status !== 404) return;
    const { id } = await moveDraft(draft);
    go(path.peek().replace(draft.id, id), { replace: true });
  }
  return (
    <form class="stack" onSubmit={retry}>
      <AuthorName />
      {!shelved && <PasswordField />}
      <div class="actions">
        <button type="submit" class="button">
          {removed ? "Put it back on the shelf" : "Try again now"}
        </button>
      </div>
    </form>
  );
}
