import "./lesson.css";
import { useEffect } from "preact/hooks";
import owl from "~icons/game-icons/barn-owl";
import type { Course, GameListing } from "../../generated/api";
import { api } from "../api";
import { loadGame } from "../games";
import { NewTable } from "../home/GameCard";
import { useLoaded } from "../loading";
import { Icon } from "../parts/Icon";
import { DeadEnd, Loading } from "../parts/Page";
import { Theatre } from "../replay/Theatre";
import { useTitle } from "../router";
import { useBeacon } from "../table/beacon";
import { Pupil } from "./pupil";

export function LessonPage({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => {
    const game = await loadGame(id);
    const [course, listings] = await Promise.all([
      api<Course>(`/games/${id}/lesson`),
      api<GameListing[]>("/games"),
    ]);
    const listing = listings.find((one) => one.id === id) as GameListing;
    return { pupil: new Pupil(game, course), listing };
  });
  useEffect(() => value?.pupil.open(), [value]);
  useTitle("A first game", value?.listing.title);
  if (error) return <DeadEnd reason={error} />;
  if (!value?.pupil.ready) return <Loading />;
  return <Theatre table={value.pupil} above={<Coach {...value} />} />;
}

function Coach({ pupil, listing }: { pupil: Pupil; listing: GameListing }) {
  const { cue, sight, course, wanted } = pupil;
  const slips = pupil.slips.value;
  const touching = cue && cue.deed !== "read";
  useBeacon(pupil, touching ? { key: cue.touch || cue.deed, label: wanted } : undefined, [
    cue,
    slips,
  ]);
  return (
    <section
      class="coach"
      aria-label="Coach"
      data-cue={cue?.deed}
      data-watching={!cue?.coach && !sight.result}
      data-shown={sight.version}
    >
      <progress
        aria-label="Progress of the lesson"
        max={course.frames.length - 1}
        value={sight.version}
      />
      <Icon of={owl} />
      <div class="coach-words">
        <p role="status">{pupil.words}</p>
        {slips > 0 && (
          <p key={slips} class="coach-hint" role="alert">
            {wanted
              ? `The lesson goes another way. For now: ${wanted.replace(/\.$/, "")}.`
              : "Nothing to do on the table just yet."}
          </p>
        )}
      </div>
      <div class="actions">
        {sight.result ? (
          <>
            <NewTable game={listing} label="Play with bots" />
            <a class="button" href={`/rules/${listing.id}`}>
              All the rules
            </a>
          </>
        ) : (
          // One button throughout, so that a keyboard's focus stays on it.
          <button
            type="button"
            class={cue?.deed === "read" ? "button primary" : "button"}
            aria-disabled={!cue}
            onClick={() => pupil.comply()}
          >
            {!cue ? "Watch…" : cue.deed === "read" ? "Go on" : "Do it for me"}
          </button>
        )}
      </div>
    </section>
  );
}
