import { useState } from "preact/hooks";
import type { Shelf } from "../../generated/api";
import { fileSize } from "../../shell/text";
import { ConfirmDialog } from "../../shell/ui/ConfirmDialog";
import { showError } from "../../shell/ui/Toast";
import { deleteDraft } from "../draft/library";
import { Link } from "../Link";
import { forgetMeasurements } from "../measuring/measurer";
import { forgetYaml, unreadYaml } from "../model/unreadYaml";
import type { OwnPack } from "./ownPacks";
import { PackTile, titleOf } from "./PackTile";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface Props {
  packs: OwnPack[];
  shelf?: Shelf;
  onCopy(id: string): void;
  onDeleted(): void;
}

export function YourPacks({ packs, shelf, ...handlers }: Props) {
  if (!packs.length) return null;
  return (
    <section aria-label="Your packs">
      <h2 class="flourish">Your packs</h2>
      <ul class="pack-tiles">
        {packs.map((pack) => (
          <Tile key={pack.id} pack={pack} shelf={shelf} {...handlers} />
        ))}
      </ul>
      {shelf && <p class="muted shelf-note">{shelf.refusal ?? roomOn(shelf)}</p>}
    </section>
  );
}

function roomOn({ own, rules }: Shelf) {
  const size = own.reduce((sum, pack) => sum + pack.size, 0);
  return `The server keeps ${own.length} of up to ${rules.packs_each} packs for you, in ${fileSize(size)} of ${rules.megabytes_each} MB.`;
}

function Tile({ pack, shelf, onCopy, onDeleted }: Omit<Props, "packs"> & { pack: OwnPack }) {
  const [asking, setAsking] = useState(false);
  const { id, shelved, wasShelved, isAhead } = pack;
  async function remove() {
    await deleteDraft(id, { shelved: wasShelved });
    await forgetMeasurements(id);
    for (const { card } of unreadYaml(id)) forgetYaml(id, card);
  }
  return (
    <PackTile
      pack={pack}
      href={`pack/${id}`}
      byline={when.format(pack.changed * 1000)}
      tags={[
        shelved && (shelved.shared ? "Shared" : "Private"),
        !shelved && (shelf || !wasShelved) && "In this browser only",
        shelved && isAhead && "Newer in this browser",
        shelved && !isAhead && shelved.playable_version !== shelved.version && "Has problems",
      ]}
    >
      <Link class="button small" href={`pack/${id}`}>
        Edit
      </Link>
      <button type="button" class="button small" onClick={() => onCopy(id)}>
        Make a copy
      </button>
      <button type="button" class="button small" onClick={() => setAsking(true)}>
        Delete
      </button>
      {asking && (
        <ConfirmDialog
          title={`Delete ${titleOf(pack)}?`}
          yes="Delete it"
          onYes={() => remove().then(onDeleted, showError)}
          onClose={() => setAsking(false)}
        >
          <p>
            It goes for good from this browser{wasShelved && " and from the server"}. Tables that
            have its cards keep them. To have it as a zip, export it from its editor first.
          </p>
        </ConfirmDialog>
      )}
    </PackTile>
  );
}
