import "./lesson.css";
import { useEffect, useState } from "preact/hooks";
import owl from "~icons/game-icons/barn-owl";
import arrow from "~icons/game-icons/clockwise-rotation";
import type { Course, GameListing } from "../../generated/api";
import { api } from "../api";
import { loadGame } from "../games";
import { NewTable } from "../home/NewTable";
import { useLoaded } from "../loading";
import { OfflineGameScreen } from "../replay/OfflineGameScreen";
import { useTitle } from "../router";
import { useHighlight } from "../table/board/highlight";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { ToolButton } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ErrorPage, Loading } from "../ui/Page";
import { LessonPlayer } from "./lessonPlayer";

export function LessonPage({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => {
    const game = await loadGame(id);
    const [course, listings] = await Promise.all([
      api<Course>(`/games/${id}/lesson`),
      api<GameListing[]>("/games"),
    ]);
    const listing = listings.find((one) => one.id === id) as GameListing;
    return { player: new LessonPlayer(game, course), listing };
  });
  useEffect(() => value?.player.open(), [value]);
  useTitle("A first game", value?.listing.title);
  if (error) return <ErrorPage reason={error} />;
  if (!value?.player.ready) return <Loading />;
  const { player } = value;
  return (
    <OfflineGameScreen
      table={player}
      above={<Coach {...value} />}
      tools={<StartAgain player={player} />}
    />
  );
}

function StartAgain({ player }: { player: LessonPlayer }) {
  const [asking, setAsking] = useState(false);
  if (player.state.version === 0) return null;
  return (
    <>
      <ToolButton icon={arrow} label="Start again" onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title="Start the lesson again?"
          yes="Back to the beginning"
          onYes={() => player.startAgain()}
          onClose={() => setAsking(false)}
        >
          <p>Otherwise it keeps your place, even if you close this page.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function highlightTarget({ cue }: LessonPlayer) {
  if (cue?.marks_threats) return { selector: ".threat" };
  return cue && cue.action !== "read" ? { key: cue.move } : undefined;
}

function Coach({ player, listing }: { player: LessonPlayer; listing: GameListing }) {
  const { cue, state, course, expectedLabel } = player;
  const mistakes = player.mistakes.value;
  useHighlight(player, highlightTarget(player), [cue, mistakes]);
  return (
    <section
      class="coach"
      aria-label="Coach"
      data-cue={cue?.action}
      data-watching={!cue && !state.result}
      data-shown={state.version}
    >
      <progress
        aria-label="Progress of the lesson"
        max={course.frames.length - 1}
        value={state.version}
      />
      <Icon of={owl} />
      <div class="coach-words">
        <p role="status">{player.coachText}</p>
        {mistakes > 0 && (
          <p key={mistakes} class="coach-hint" role="alert">
            {expectedLabel
              ? `The lesson goes another way. For now: ${expectedLabel.replace(/\.$/, "")}.`
              : "Nothing to do on the table just yet."}
          </p>
        )}
      </div>
      <div class="actions">
        {state.result ? (
          <>
            <NewTable game={listing} label="Play with bots" />
            <a class="button" href={`rules/${listing.id}`}>
              All the rules
            </a>
          </>
        ) : (
          // One button throughout, so that a keyboard's focus stays on it.
          <button
            type="button"
            class={cue?.action === "read" ? "button primary" : "button"}
            aria-disabled={!cue}
            onClick={() => player.doCue()}
          >
            {!cue ? "Watch…" : cue.action === "read" ? "Go on" : "Do it for me"}
          </button>
        )}
      </div>
    </section>
  );
}
