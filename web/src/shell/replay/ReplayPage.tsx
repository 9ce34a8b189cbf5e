import "./replay.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import scroll from "~icons/game-icons/scroll-unfurled";
import type { Replay } from "../../generated/api";
import { ReviewButton } from "../advice/Review";
import { api, tableRoute } from "../api";
import { DropPage, DropZone } from "../forms/FileDrop";
import { PasswordField, tablePassword } from "../forms/PasswordField";
import { loadGame } from "../games";
import { useLoaded } from "../loading";
import { useTitle } from "../router";
import { ErrorPage, Loading } from "../ui/Page";
import { OfflineGameScreen } from "./OfflineGameScreen";
import { ReplayControls } from "./ReplayControls";
import { ReplayViewer } from "./replayViewer";
import { TableNews, useLiveTable } from "./TableNews";

async function loadViewer(asked: Promise<Replay>) {
  const replay = await asked;
  return new ReplayViewer(await loadGame(replay.game), replay);
}

/** One of a table's finished games. With no number, its latest. */
export function ReplayPage({ code, number }: { code: string; number?: string }) {
  const query = number ? `?game=${encodeURIComponent(number)}` : "";
  const { value: viewer, error } = useLoaded(() =>
    loadViewer(api<Replay>(`${tableRoute(code)}/replay${query}`)),
  );
  const table = useLiveTable(code);
  if (error) return <ErrorPage reason={error} />;
  if (!viewer) return <Loading />;
  const news = <TableNews table={table} />;
  const jump = (frame: number) => viewer.jump(frame);
  return (
    <ReplayScreen
      viewer={viewer}
      record={`api${tableRoute(code)}/record${query}`}
      news={news}
      review={
        table && (
          <ReviewButton
            table={table}
            news={news}
            query={query}
            names={viewer.replay.names}
            jump={jump}
          />
        )
      }
    />
  );
}

/** Takes a record file, chosen or dropped anywhere on the page. */
export function OpenRecord() {
  const [state, setState] = useState<{ viewer?: ReplayViewer; reading?: string; refusal?: string }>(
    {},
  );
  function open(file: File) {
    setState({ reading: file.name });
    loadViewer(api<Replay>("/replays", { body: file, password: tablePassword.value })).then(
      (viewer) => setState({ viewer }),
      ({ message }: Error) => setState({ refusal: `${file.name}: ${message}` }),
    );
  }
  useTitle(state.viewer?.replay.title, state.viewer ? "Replay" : "Open a record");
  if (state.viewer) return <ReplayScreen viewer={state.viewer} />;
  return (
    <DropPage title="Watch a record" onFile={open} reading={state.reading}>
      <DropZone
        icon={scroll}
        heading="Drop a record here"
        accept=".json,application/json"
        onFile={open}
        {...state}
      >
        <p class="muted">
          A record is a finished game as one file, from any Elder Table server. This server reads it
          for you and keeps nothing.
        </p>
        <PasswordField />
      </DropZone>
    </DropPage>
  );
}

interface ReplayScreenProps {
  viewer: ReplayViewer;
  record?: string;
  review?: ComponentChildren;
  news?: ComponentChildren;
}

function ReplayScreen({ viewer, record, review, news }: ReplayScreenProps) {
  const { title, result, seed_hash } = viewer.replay;
  useTitle(title, "Replay");
  useEffect(() => viewer.open(), [viewer]);
  if (!viewer.ready) return <Loading />;
  return (
    <OfflineGameScreen
      table={viewer}
      above={<ReplayControls viewer={viewer} />}
      notice={news}
      tools={review}
    >
      <section class="about-record">
        <h2 class="eyebrow">How it ended</h2>
        <p>{result.text}</p>
        {seed_hash && (
          <>
            <h2 class="eyebrow">Fair dice: the seed’s hash</h2>
            <code>{seed_hash}</code>
          </>
        )}
        {record ? (
          <a class="button small" href={record} download>
            Download the record
          </a>
        ) : (
          <a class="button small" href="replay">
            Open another record
          </a>
        )}
      </section>
    </OfflineGameScreen>
  );
}
