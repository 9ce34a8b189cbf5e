import hourglass from "~icons/game-icons/hourglass";
import chair from "~icons/game-icons/wooden-chair";
import type { GameListing } from "../../generated/api";
import { Cover } from "../art/Cover";
import { Icon } from "../ui/Icon";
import { NewTable } from "./NewTable";

export function GameCard({ game }: { game: GameListing }) {
  return (
    <article class="game-card panel" aria-label={game.title}>
      <Cover game={game.id} />
      <h3>{game.title}</h3>
      <p>{game.blurb}</p>
      <Facts game={game} />
      <div class="actions">
        <NewTable game={game} />
        <a class="button" href={`learn/${game.id}`}>
          Learn by playing
        </a>
        <a class="button" href={`rules/${game.id}`}>
          How to play
        </a>
      </div>
    </article>
  );
}

export function Facts({ game }: { game: GameListing }) {
  return (
    <p class="facts">
      <span>
        <Icon of={chair} /> {game.min_players}–{game.max_players} players
      </span>
      <span>
        <Icon of={hourglass} /> {game.minutes} minutes
      </span>
    </p>
  );
}
