import { useState } from "preact/hooks";
import shelves from "~icons/game-icons/bookshelf";
import quill from "~icons/game-icons/quill-ink";
import type { ShelfRules, ShelvedPack, WholeShelf } from "../../generated/api";
import { api } from "../api";
import { Choices } from "../forms/Choices";
import { useLoaded } from "../loading";
import { count, fileSize } from "../text";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { showError } from "../ui/Toast";
import { Panel, Section } from "./Section";
import { Switch } from "./Switch";

const ROUTE = "/owner/shelf";
const NAMELESS = "A player with no name";
const KEEPERS = [
  { value: "everyone", label: "Everyone", help: "Whoever may open a table may keep packs here." },
  {
    value: "chosen",
    label: "Those I choose",
    help: "A player is listed here once they have begun a pack.",
  },
  { value: "nobody", label: "Nobody", help: "What is on the shelf stays, and takes no changes." },
] as const;
const LIMITS = [
  ["packs_each", "Packs each", 1000],
  ["megabytes_each", "MB each", 1e6],
  ["megabytes", "MB in all", 1e6],
] as const;

type Change = (method: "PATCH" | "DELETE", route: string, body?: object) => Promise<void>;

export function Shelf() {
  const [search, setSearch] = useState("");
  const [changes, setChanges] = useState(0);
  const route = `${ROUTE}?search=${encodeURIComponent(search)}`;
  const { value: shelf, error } = useLoaded(() => api<WholeShelf>(route), `${route} ${changes}`);
  if (!shelf) return error ? <p role="alert">{error}</p> : null;
  const { rules, usage, largest, authors } = shelf;
  const change: Change = async (method, path, body) => {
    await api(ROUTE + path, { method, body }).catch(showError);
    setChanges((before) => before + 1);
  };
  return (
    <Section title="The shelf of packs">
      <Panel icon={quill} title="Who may keep packs">
        <Choices
          title="Players"
          choices={[...KEEPERS]}
          value={rules.keepers}
          onChoose={(keepers) => change("PATCH", "", { keepers })}
        />
        {rules.keepers === "chosen" && (
          <div>
            {authors.map(({ id, name, chosen }) => (
              <Switch
                key={id}
                label={name || NAMELESS}
                on={chosen}
                onSwitch={(on) => change("PATCH", `/authors/${id}`, { chosen: on })}
              />
            ))}
          </div>
        )}
        <Limits rules={rules} change={change} />
        <p class="muted">A pack that this server refuses still stays in its author’s browser.</p>
      </Panel>
      <Panel
        icon={shelves}
        title="Packs"
        status={`${fileSize(usage.size)} of ${rules.megabytes} MB`}
      >
        <p class="muted">
          {usage.packs
            ? `${count(usage.packs, "pack")}, the largest first.`
            : "The shelf is empty."}
        </p>
        {(largest.more || search) && (
          <input
            type="search"
            maxLength={60}
            aria-label="Find a pack by its name"
            placeholder="Find a pack by its name"
            onInput={(event) => setSearch(event.currentTarget.value.trim())}
          />
        )}
        <ul class="owner-seats" aria-label="Packs on the shelf">
          {largest.packs.map((pack) => (
            <Row key={pack.id} pack={pack} change={change} />
          ))}
        </ul>
      </Panel>
    </Section>
  );
}

function Limits({ rules, change }: { rules: ShelfRules; change: Change }) {
  return (
    <div class="owner-limits">
      {LIMITS.map(([limit, label, most]) => (
        <label key={limit} class="field">
          <span class="eyebrow">{label}</span>
          <input
            required
            type="number"
            min={1}
            max={most}
            defaultValue={rules[limit]}
            onChange={({ currentTarget: field }) =>
              field.reportValidity() && change("PATCH", "", { [limit]: field.valueAsNumber })
            }
          />
        </label>
      ))}
    </div>
  );
}

function Row({ pack, change }: { pack: ShelvedPack; change: Change }) {
  const [asking, setAsking] = useState(false);
  const name = pack.name || "Untitled";
  return (
    <li>
      <span>
        <b>
          <bdi>{name}</bdi>
        </b>
        <br />
        <span class="muted">
          <bdi>{pack.author || NAMELESS}</bdi> · {fileSize(pack.size)} ·{" "}
          {pack.shared ? "shared" : "private"}
        </span>
      </span>
      <button
        type="button"
        class="button small"
        aria-label={`Remove ${name}`}
        onClick={() => setAsking(true)}
      >
        Remove
      </button>
      {asking && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          yes="Remove it"
          onYes={() => change("DELETE", `/${pack.id}`)}
          onClose={() => setAsking(false)}
        >
          <p>
            It leaves this server for good. Its author keeps any copy in their browser, and tables
            that have its cards keep those.
          </p>
        </ConfirmDialog>
      )}
    </li>
  );
}
