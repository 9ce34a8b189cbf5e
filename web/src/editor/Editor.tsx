import "./editor.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { DraftCards } from "../generated/api";
import { ApiError } from "../shell/api";
import { ELDER_SIGN } from "../shell/art/glyphs";
import { PasswordField } from "../shell/forms/PasswordField";
import { useLoaded } from "../shell/loading";
import { useTitle } from "../shell/router";
import { GameScope } from "../shell/ui/GameScope";
import { Icon } from "../shell/ui/Icon";
import { ErrorPage, Loading, TopBar } from "../shell/ui/Page";
import { CardPage } from "./card/CardPage";
import { CheckPage } from "./checking/CheckPage";
import { Play } from "./checking/Play";
import type { Draft } from "./draft/draft";
import { SavingStatus } from "./draft/SavingStatus";
import { Badge } from "./fields/Remarks";
import { Link } from "./Link";
import { Measure } from "./measuring/Measure";
import { trailOf } from "./model/addresses";
import { ask, serverIsDown, useAnswer } from "./model/asking";
import { nameOf } from "./model/cards";
import { CheckContext, openSession, SessionContext, useSession } from "./model/session";
import { Outline } from "./outline/Outline";
import { Print } from "./printing/Print";
import { Sharing } from "./shelf/Sharing";
import { ExportButton, revert, UndoButtons } from "./Toolbar";

const CHECK_DELAY = 500;

const TABS: { id: string; title: string; Page: ComponentType<{ draft: Draft }> }[] = [
  { id: "check", title: "Check", Page: CheckPage },
  { id: "measure", title: "Measure", Page: Measure },
  { id: "print", title: "Print", Page: Print },
];

/** `place` is what follows the draft's id in the address. */
export function Editor({ id, place }: { id: string; place: string[] }) {
  const [tries, setTries] = useState(0);
  const { value: session, error } = useLoaded(() => openSession(id).catch(ifForbidden), `${tries}`);
  if (error) return <ErrorPage reason={error} />;
  if (!session) return <Loading />;
  if (session instanceof ApiError) {
    return <PasswordPage reason={session.message} onSubmit={() => setTries(tries + 1)} />;
  }
  return (
    <SessionContext.Provider value={session}>
      <GameScope game={session.draft.game} />
      <Frame place={place} />
    </SessionContext.Provider>
  );
}

function ifForbidden(error: unknown) {
  if (error instanceof ApiError && error.status === 403) return error;
  throw error;
}

/** A reload forgets the server's password. */
function PasswordPage({ reason, onSubmit }: { reason: string; onSubmit(): void }) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <>
      <TopBar title="The editor" />
      <main class="editor-password">
        <form class="stack" onSubmit={submit}>
          <p role="alert">{reason}</p>
          <PasswordField />
          <button type="submit" class="button primary">
            Open the pack
          </button>
        </form>
      </main>
    </>
  );
}

function Frame({ place: [section, ...rest] }: { place: string[] }) {
  const session = useSession();
  const { draft } = session;
  const check = useAnswer(draft.data.value, (data) => ask<DraftCards>("check", data), CHECK_DELAY);
  const tab = TABS.find(({ id }) => id === section);
  const trail = trailOf(rest);
  const name = nameOf(session.pack.value);
  useTitle(tab?.title ?? (trail.length > 0 && nameOf(session.cardAt(trail))), name);
  return (
    <CheckContext.Provider value={check}>
      <div class="pack-editor" data-saves-itself>
        <header class="editor-bar">
          <Link href="pack" class="brand">
            <Icon of={ELDER_SIGN} />
            <span>Your packs</span>
          </Link>
          <h1>{name}</h1>
          <nav class="editor-tabs" aria-label="The editor">
            <Link href={`pack/${draft.id}`} aria-current={tab ? undefined : "page"}>
              Cards
            </Link>
            {TABS.map(({ id, title }) => (
              <Link
                key={id}
                href={`pack/${draft.id}/${id}`}
                aria-current={id === section ? "page" : undefined}
              >
                {title}
                {id === "check" && <Badge problems={check.last?.answer.problems.length ?? 0} />}
              </Link>
            ))}
          </nav>
          <div class="editor-tools">
            <UndoButtons />
            <ExportButton />
            <Sharing draft={session.draft} />
          </div>
          <Play />
        </header>
        {tab ? (
          <main key={tab.id} class="editor-tab">
            <tab.Page draft={draft} />
          </main>
        ) : (
          <main class="editor-cards" data-pane={section ? "card" : "outline"}>
            <Outline open={trail} />
            <CardPage trail={trail} />
          </main>
        )}
        <StatusLine />
      </div>
    </CheckContext.Provider>
  );
}

function StatusLine() {
  const session = useSession();
  const notice = session.notice.value;
  const isFresh = notice?.data === session.draft.data.value;
  return (
    <footer class="editor-status">
      <div role="status">
        {serverIsDown.value && (
          <p class="warning">
            The server cannot be reached. Keep writing: the card and its problems will catch up.
          </p>
        )}
        {isFresh && (
          <p>
            {notice.text}{" "}
            {notice.undoable && (
              <button type="button" onClick={() => revert(session, "undo")}>
                Undo that
              </button>
            )}
          </p>
        )}
      </div>
      <SavingStatus draft={session.draft} />
    </footer>
  );
}
