import type { GameListing, OwnResult } from "../../generated/api";
import { replayPage } from "../api";
import { Cover } from "../art/Cover";
import { listing } from "../text";

const OUTCOMES = { won: "Won", lost: "Lost", shared: "Shared device" };
const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

export const titleOf = (listings: GameListing[] | undefined, game: string) =>
  listings?.find(({ id }) => id === game)?.title;

export function Results({ results, listings }: { results: OwnResult[]; listings?: GameListing[] }) {
  return (
    <ul class="history" aria-label="Finished games">
      {results.map(({ code, game, game_number, time, outcome, details, has_table }) => {
        const companions = details.seats.filter(({ own }) => !own).map(({ name }) => name);
        return (
          <li key={`${code} ${game_number}`} class="panel">
            <Cover game={game} />
            <b>
              {titleOf(listings, game)} {game_number > 1 && <small>Game {game_number}</small>}
            </b>
            <span class="muted">{details.text}</span>
            <span class="muted">
              <span class="tag" data-outcome={outcome}>
                {OUTCOMES[outcome]}
              </span>{" "}
              {day.format(time * 1000)}
              {companions.length > 0 && `, with ${listing(companions)}`}
            </span>
            <span class="actions">
              {has_table && <a href={replayPage(code, game_number)}>Watch the replay</a>}
              {has_table && <a href={`t/${code}`}>Table {code}</a>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
