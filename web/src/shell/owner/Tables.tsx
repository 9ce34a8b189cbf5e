import { useEffect, useState } from "preact/hooks";
import type { TableListing, TableSummary } from "../../generated/api";
import { api } from "../api";
import { Cover } from "../art/Cover";
import { useLoaded } from "../loading";
import { count, listing } from "../text";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { showError } from "../ui/Toast";
import { SeatLinks } from "./SeatLinks";

const PAGE = 12;
const STATUS: Record<string, string> = {
  lobby: "In the lobby",
  playing: "In play",
  over: "Finished",
  damaged: "Damaged",
};
const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function Tables() {
  const [code, setCode] = useState("");
  const [skip, setSkip] = useState(0);
  const [changes, setChanges] = useState(0);
  const route = `/owner/tables?code=${code}&limit=${PAGE}&skip=${skip}`;
  const { value, error } = useLoaded(() => api<TableListing>(route), `${route} ${changes}`);
  const { tables = [], total = 0 } = value ?? {};
  function search(typed: string) {
    setCode(typed.replace(/[^a-z]/gi, "").slice(0, 6));
    setSkip(0);
  }
  const reload = () => setChanges((before) => before + 1);
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  function afterDeleting() {
    if (tables.length === 1) setSkip(Math.max(0, skip - PAGE));
    reload();
  }
  return (
    <section class="owner-tables">
      <h2 class="flourish">Every table</h2>
      {error && <p role="alert">{error}</p>}
      {(code || total > PAGE) && (
        <input
          type="search"
          aria-label="Find a table by its code"
          placeholder="Find a table by its code"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => search(event.currentTarget.value)}
        />
      )}
      {value && total === 0 && (
        <p class="muted">{code ? "No table has that code." : "Nobody has opened a table yet."}</p>
      )}
      <ul aria-label="Every table">
        {tables.map((table) => (
          <Row key={table.code} table={table} onChanged={reload} onDeleted={afterDeleting} />
        ))}
      </ul>
      {total > PAGE && (
        <nav class="actions" aria-label="Pages of tables">
          <button
            type="button"
            class="button small"
            disabled={skip === 0}
            onClick={() => setSkip(skip - PAGE)}
          >
            Newer
          </button>
          <span class="muted">
            {skip + 1} to {Math.min(skip + PAGE, total)} of {count(total, "table")}
          </span>
          <button
            type="button"
            class="button small"
            disabled={skip + PAGE >= total}
            onClick={() => setSkip(skip + PAGE)}
          >
            Older
          </button>
        </nav>
      )}
    </section>
  );
}

interface RowProps {
  table: TableSummary;
  onChanged(): void;
  onDeleted(): void;
}

function Row({ table, onChanged, onDeleted }: RowProps) {
  const [open, setOpen] = useState<"links" | "deletion">();
  const close = () => setOpen(undefined);
  const { code, title, status, seats } = table;
  const people = seats.flatMap(({ name, bot }) => (name && !bot ? name : []));
  const bots = seats.filter(({ bot }) => bot).length;
  const company = listing(bots ? [...people, count(bots, "bot")] : people);
  const remove = () =>
    api(`/owner/tables/${code}`, { method: "DELETE" }).then(onDeleted, showError);
  return (
    <li class="panel" aria-label={`Table ${code}`}>
      <Cover game={table.game} />
      <div>
        <b>{title}</b>
        <span class="muted">{company}</span>
        <span>
          <span class="tag">{STATUS[status]}</span> <small>{code}</small>
        </span>
        <span class="muted">{when.format(table.changed * 1000)}</span>
      </div>
      <div class="actions">
        {status !== "damaged" && (
          <>
            <a class="button small" href={`t/${code}`}>
              Open
            </a>
            <button type="button" class="button small" onClick={() => setOpen("links")}>
              New link for a seat
            </button>
          </>
        )}
        <button type="button" class="button small" onClick={() => setOpen("deletion")}>
          Delete
        </button>
      </div>
      {open === "links" && <SeatLinks table={table} onChanged={onChanged} onClose={close} />}
      {open === "deletion" && (
        <ConfirmDialog
          title={`Delete table ${code}?`}
          yes="Delete it"
          onYes={remove}
          onClose={close}
        >
          <p>
            {title}
            {company && `, with ${company},`} goes for good, and so do its replays.{" "}
            {status === "playing" && <b>Its game is not finished.</b>}
          </p>
        </ConfirmDialog>
      )}
    </li>
  );
}
