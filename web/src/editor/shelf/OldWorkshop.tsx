import "../checking/checking.css";
import { useState } from "preact/hooks";
import chest from "~icons/game-icons/open-chest";
import type { GameListing, PackReport, Remark } from "../../generated/api";
import { api } from "../../shell/api";
import { DropPage, DropZone, FileButton } from "../../shell/forms/FileDrop";
import { PasswordField, tablePassword } from "../../shell/forms/PasswordField";
import { type Game, loadGame } from "../../shell/games";
import { NewTable } from "../../shell/home/NewTable";
import { useTitle } from "../../shell/router";
import { count } from "../../shell/text";
import { CardBrowser } from "../checking/CardBrowser";

const ZIPS = ".zip,application/zip";

interface CheckedPack {
  file: string;
  zip: Blob;
  report: PackReport;
  listing?: GameListing;
  game?: Game;
}

async function checkPack(file: File): Promise<CheckedPack> {
  // A copy, since the file may be saved again before a table is opened with it.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("This cannot be read. If it is a folder, zip it first.");
  });
  const zip = new Blob([bytes], { type: "application/zip" });
  const report = await api<PackReport>("/packs", { body: zip, password: tablePassword.value });
  const id = report.contents?.game;
  if (!id) return { file: file.name, zip, report };
  const [game, listings] = await Promise.all([loadGame(id), api<GameListing[]>("/games")]);
  return { file: file.name, zip, report, game, listing: listings.find((one) => one.id === id) };
}

/** Takes a pack as a zip, and shows what is wrong with it and what is in it. */
export function OldWorkshop() {
  const [state, setState] = useState<{ pack?: CheckedPack; reading?: string; refusal?: string }>(
    {},
  );
  function open(file: File) {
    setState({ reading: file.name });
    checkPack(file).then(
      (pack) => setState({ pack }),
      ({ message }: Error) => setState({ refusal: `${file.name}: ${message}` }),
    );
  }
  useTitle(state.pack?.report.contents?.name, "Open a pack");
  return (
    <DropPage title="Open a pack" onFile={open} reading={state.reading}>
      {state.pack ? (
        <Report pack={state.pack} onFile={open} />
      ) : (
        <DropZone
          icon={chest}
          heading="Drop a pack’s zip here"
          accept={ZIPS}
          onFile={open}
          {...state}
        >
          <p class="muted">
            A pack holds your own cards or episodes for a co-operative game. This server checks it
            and plays some trial games, and keeps it only if you open a table. To begin one, run{" "}
            <code>eldertable pack new</code>.
          </p>
          <PasswordField />
        </DropZone>
      )}
    </DropPage>
  );
}

function summaryOf({ problems, more_problems, warnings = [], trial_games = 0 }: PackReport) {
  if (more_problems)
    return `It cannot be played yet. These are its first ${problems.length} problems.`;
  if (problems.length)
    return `It cannot be played yet: it has ${count(problems.length, "problem")}.`;
  const warningCount = warnings.length ? count(warnings.length, "warning") : "no warnings";
  return `It is ready to play, with ${warningCount} after ${count(trial_games, "trial game")}.`;
}

function Report({ pack, onFile }: { pack: CheckedPack; onFile(file: File): void }) {
  const { file, zip, report, listing, game } = pack;
  const { problems, warnings = [], contents } = report;
  return (
    <div class="workshop">
      <header class="panel">
        <div>
          {listing && <p class="eyebrow">A pack for {listing.title}</p>}
          <h2>{contents?.name ?? file}</h2>
          {contents?.about && <p class="muted">{contents.about}</p>}
          <p role="alert" class={problems.length ? "warning" : ""}>
            {summaryOf(report)}
          </p>
        </div>
        <div class="actions">
          {listing && !problems.length && (
            <NewTable game={listing} label="Play with it" pack={zip} />
          )}
          <FileButton accept={ZIPS} onFile={onFile} primary={problems.length > 0}>
            Check another zip
          </FileButton>
        </div>
      </header>
      <Findings title="Problems" remarks={problems} />
      <Findings title="Warnings" remarks={warnings} />
      {game && contents && <CardBrowser game={game} contents={contents} />}
    </div>
  );
}

function Findings({ title, remarks }: { title: string; remarks: Remark[] }) {
  if (!remarks.length) return null;
  return (
    <section class="remarks" aria-label={title}>
      <h2 class="flourish">{title}</h2>
      <ul class="panel">
        {remarks.map(({ place, cause }, index) => (
          <li key={index}>
            <b>{place}</b>
            <span>
              {cause
                .split("`")
                .map((words, at) => (at % 2 ? <code key={at}>{words}</code> : words))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
