import "../../shell/forms/fileDrop.css";
import "../../shell/home/home.css";
import "./shelf.css";
import { useEffect, useState } from "preact/hooks";
import chest from "~icons/game-icons/open-chest";
import type { GameListing, ShelfPage } from "../../generated/api";
import { api } from "../../shell/api";
import { Cover } from "../../shell/art/Cover";
import { Seascape } from "../../shell/art/Seascape";
import { FileButton } from "../../shell/forms/FileDrop";
import { PasswordField } from "../../shell/forms/PasswordField";
import { useLoaded } from "../../shell/loading";
import { go, useTitle } from "../../shell/router";
import { Dialog } from "../../shell/ui/Dialog";
import { Icon } from "../../shell/ui/Icon";
import { Credits } from "../../shell/ui/Page";
import { showError } from "../../shell/ui/Toast";
import { everyDraft } from "../draft/browserStore";
import { autosaveOf, openDraft } from "../draft/library";
import { listShelf } from "../draft/shelfRequests";
import { ownPacks } from "./ownPacks";
import { PackTile } from "./PackTile";
import { copyOwn, copyShared, importZip, type StartingPoint, startFrom } from "./starting";
import { YourPacks } from "./YourPacks";

const NO_STORAGE =
  "This browser does not let the page store anything, so your packs are kept on the server alone.";
const STARTS: [StartingPoint, string, string][] = [
  ["template", "Start from a small example", "A few cards that already play. Change them."],
  ["nothing", "Start from nothing", "Add your own cards. The starter box gives the rest."],
  ["starter", "Copy the starter box", "Every card of it, yours to rewrite."],
];

/** What came of a zip: its problems, or a draft that lacks something of it. */
interface ZipReport {
  file: string;
  lines: string[];
  page?: string;
}

/** The first page for packs: one's own, the shared ones, and the ways to begin one. */
export function Shelf() {
  const [search, setSearch] = useState("");
  const [busy, setBusy] = useState<string>();
  const [report, setReport] = useState<ZipReport>();
  const { packs, shelf, problem, reload } = usePacks(search);
  const { value: games = [] } = useLoaded(() => api<GameListing[]>("/games"));
  useTitle("Workshop");

  async function begin(doing: string, work: () => Promise<string | undefined>) {
    if (busy) return;
    setBusy(doing);
    const page = await work().catch(showError);
    setBusy(undefined);
    if (page) go(page);
  }
  const open = (file: File) =>
    begin(`Reading ${file.name}…`, async () => {
      try {
        const { page, notes } = await importZip(file);
        if (!notes.length) return page;
        setReport({ file: file.name, lines: notes, page });
        reload();
      } catch (error) {
        setReport({ file: file.name, lines: (error as Error).message.split("\n") });
      }
    });
  function drop(event: DragEvent) {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void open(file);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file field does the same by keyboard
    <div class="shelf-page" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <header class="hero stays-dark">
        <Seascape />
        <div class="hero-words">
          <h1>Workshop</h1>
          <p>Write your own horrors, try them out, and bring them to the table.</p>
          <a class="button" href="./">
            Back to the games
          </a>
        </div>
      </header>
      <main class="home">
        {problem && <p role="alert">{problem}</p>}
        <YourPacks
          packs={packs}
          shelf={shelf}
          onCopy={(id) => begin("Copying…", () => copyOwn(id))}
          onDeleted={reload}
        />
        <section class="stack" aria-label="Begin a pack">
          <h2 class="flourish">Begin a pack</h2>
          <PasswordField />
          <div class="shelf">
            {games
              .filter((game) => game.takes_packs)
              .map((game) => (
                <Beginnings
                  key={game.id}
                  game={game}
                  onStart={(start) =>
                    begin("Laying out the cards…", () => startFrom(game.id, start))
                  }
                />
              ))}
          </div>
          <div class="panel zip-zone">
            <Icon of={chest} />
            <p>
              <b>Have a pack as a zip?</b> Drop it anywhere on this page. Spreadsheets in it are
              read too. Keep the zip: its comments and notes are not brought in.
            </p>
            <FileButton accept=".zip,application/zip" onFile={open} reading={busy}>
              Choose a file
            </FileButton>
          </div>
        </section>
        {shelf && (
          <SharedPacks
            page={shelf.shared}
            search={search}
            onSearch={setSearch}
            onCopy={(id) => begin("Copying…", () => copyShared(id))}
          />
        )}
        <p role="status" class="shelf-busy">
          {busy}
        </p>
      </main>
      <footer>
        <Credits />
      </footer>
      {report && <ZipDialog report={report} onClose={() => setReport(undefined)} />}
    </div>
  );
}

/** The browser's packs are listed whether or not the server answers. */
function usePacks(search: string) {
  const [loads, setLoads] = useState(0);
  const reload = () => setLoads((before) => before + 1);
  const stored = useLoaded(everyDraft, `${loads}`);
  const shelf = useLoaded(() => listShelf(search), `${loads} ${search}`);
  const packs = ownPacks(stored.value ?? [], shelf.value?.own ?? []);
  const unsent = shelf.value?.refusal === null ? packs.filter(({ isAhead }) => isAhead) : [];
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  // What an earlier page could not send goes now.
  useEffect(() => {
    const send = async ({ id }: { id: string }) => autosaveOf(await openDraft(id))?.shelf.sync();
    if (unsent.length) void Promise.allSettled(unsent.map(send)).then(reload);
  }, [unsent.map(({ id }) => id).join()]);
  const problem = shelf.error ?? (stored.error && NO_STORAGE);
  return { packs, shelf: shelf.value, problem, reload };
}

function Beginnings({ game, onStart }: { game: GameListing; onStart(start: StartingPoint): void }) {
  return (
    <article class="game-card panel" aria-label={game.title}>
      <Cover game={game.id} />
      <h3>{game.title}</h3>
      <ul class="menu beginnings">
        {STARTS.map(([start, label, help]) => (
          <li key={start}>
            <button type="button" onClick={() => onStart(start)}>
              <b>{label}</b> <small>{help}</small>
            </button>
          </li>
        ))}
      </ul>
    </article>
  );
}

interface SharedProps {
  page: ShelfPage;
  search: string;
  onSearch(search: string): void;
  onCopy(id: string): void;
}

function SharedPacks({ page: { packs, more }, search, onSearch, onCopy }: SharedProps) {
  if (!packs.length && !search) return null;
  return (
    <section aria-label="Shared on this server">
      <h2 class="flourish">Shared on this server</h2>
      {(more || search) && (
        <input
          type="search"
          maxLength={60}
          aria-label="Find a shared pack"
          placeholder="Find a shared pack"
          onInput={(event) => onSearch(event.currentTarget.value.trim())}
        />
      )}
      <ul class="pack-tiles">
        {packs.map((pack) => (
          <PackTile key={pack.id} pack={pack} byline={<bdi>By {pack.author || "a player"}</bdi>}>
            <button type="button" class="button small" onClick={() => onCopy(pack.id)}>
              Make a copy
            </button>
          </PackTile>
        ))}
      </ul>
      <p class="muted shelf-note">
        {packs.length ? "To play one, open a table: its lobby offers them." : "None has that name."}
      </p>
    </section>
  );
}

function ZipDialog({ report, onClose }: { report: ZipReport; onClose(): void }) {
  const { file, lines, page } = report;
  return (
    <Dialog title={page ? `${file} is open` : `${file} cannot be opened`} onClose={onClose}>
      <section class="zip-report" aria-label={page ? "Left out" : "Problems"}>
        <ul>
          {lines.filter(Boolean).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </section>
      {page && (
        <div class="actions">
          <button type="button" class="button primary" onClick={() => go(page)}>
            Go to the pack
          </button>
        </div>
      )}
    </Dialog>
  );
}
