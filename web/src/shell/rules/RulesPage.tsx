import { useEffect } from "preact/hooks";
import type { GameListing } from "../../generated/api";
import { api } from "../api";
import { Cover } from "../art/Cover";
import { loadGame } from "../games";
import { Facts } from "../home/GameCard";
import { NewTable } from "../home/NewTable";
import { useLoaded } from "../loading";
import { useTitle } from "../router";
import { GameScope } from "../ui/GameScope";
import { Credits, ErrorPage, Loading, TopBar } from "../ui/Page";
import { Rulebook } from "./Rulebook";

export function RulesPage({ id }: { id: string }) {
  const { value, error } = useLoaded(() =>
    Promise.all([loadGame(id), api<GameListing[]>("/games")]),
  );
  // Loaded separately, so that the rules do not wait for the pack.
  const { value: components } = useLoaded(() => api(`/games/${encodeURIComponent(id)}/components`));
  const listing = value?.[1].find((game) => game.id === id);
  useTitle("How to play", listing?.title);
  // The browser looked for the anchor before the rules had loaded.
  useEffect(() => {
    if (value && location.hash) location.replace(location.href);
  }, [value]);
  if (error) return <ErrorPage reason={error} />;
  if (!value || !listing) return <Loading />;
  const [game] = value;
  return (
    <>
      <GameScope game={id} />
      <TopBar title={`How to play ${listing.title}`} />
      <main class="rules-page">
        <div class="rules-side">
          <div class="panel">
            <Cover game={id} />
            <p>{listing.blurb}</p>
            <Facts game={listing} />
            <NewTable game={listing} />
            <a class="button" href={`learn/${id}`}>
              Learn by playing
            </a>
          </div>
          <nav aria-label="Contents">
            {game.rules.map((rule) => (
              <a key={rule.id} href={`rules/${id}#${rule.id}`}>
                {rule.title}
              </a>
            ))}
          </nav>
        </div>
        <Rulebook game={game} components={components} />
      </main>
      <footer>
        <Credits />
      </footer>
    </>
  );
}
