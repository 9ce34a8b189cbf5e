import chest from "~icons/game-icons/locked-chest";
import key from "~icons/game-icons/skeleton-key";
import type { Ownership } from "../../generated/api";
import { api } from "../api";
import { count } from "../text";
import { showError } from "../ui/Toast";
import { ownership } from "./ownership";
import { Panel, Section } from "./Section";

const signOut = (whom: string) =>
  api<Ownership>(`/owner/${whom}`, { method: "DELETE" }).then((answer) => {
    ownership.value = answer;
  }, showError);

export function Safekeeping() {
  const others = (ownership.value?.browsers ?? 1) - 1;
  return (
    <Section title="Safekeeping">
      <Panel icon={chest} title="Backup">
        <p>Every table and player in one file. Keep it private: it shows every hand.</p>
        <p class="muted">
          On a new computer, <code>eldertable restore FILE</code> brings them back.
        </p>
        <div class="actions">
          <a class="button" href="api/owner/backup" download>
            Download a backup
          </a>
        </div>
      </Panel>
      <Panel icon={key} title="The owner’s key">
        <p>
          {others > 0
            ? `This browser and ${count(others, "other")} can open this page.`
            : "Only this browser can open this page."}{" "}
          Players cannot, even if they host a table.
        </p>
        <p class="muted">Whenever you start Elder Table, the browser that opens gets a new key.</p>
        <div class="actions">
          <button type="button" class="button" onClick={() => signOut("browser")}>
            Sign out here
          </button>
          {others > 0 && (
            <button type="button" class="button" onClick={() => signOut("other-browsers")}>
              Sign out the others
            </button>
          )}
        </div>
      </Panel>
    </Section>
  );
}
