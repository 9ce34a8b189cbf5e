import "./rules.css";
import { useEffect } from "preact/hooks";
import type { GameListing } from "../../generated/api";
import { api } from "../api";
import { loadGame, type Rule } from "../games";
import { Facts, NewTable } from "../home/GameCard";
import { useLoaded } from "../loading";
import { Cover } from "../parts/Cover";
import { Bar, Credits, DeadEnd, Loading } from "../parts/Page";
import { useTitle } from "../router";

export function Rules({ rules }: { rules: Rule[] }) {
  return (
    <div class="prose rules">
      {rules.map(({ id, title, body }) => (
        <section key={id} id={id}>
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </div>
  );
}

export function RulesPage({ id }: { id: string }) {
  const { value, error } = useLoaded(() =>
    Promise.all([loadGame(id), api<GameListing[]>("/games")]),
  );
  const listing = value?.[1].find((game) => game.id === id);
  useTitle("How to play", listing?.title);
  // The browser looked for the anchor before the rules had loaded.
  useEffect(() => {
    if (value && location.hash) location.replace(location.hash);
  }, [value]);
  if (error) return <DeadEnd reason={error} />;
  if (!value || !listing) return <Loading />;
  const { rules } = value[0];
  return (
    <>
      <Bar title={`How to play ${listing.title}`} />
      <main class="rules-page">
        <div class="rules-side">
          <div class="panel">
            <Cover game={id} />
            <p>{listing.blurb}</p>
            <Facts game={listing} />
            <NewTable game={listing} />
          </div>
          <nav aria-label="Contents">
            {rules.map((rule) => (
              <a key={rule.id} href={`#${rule.id}`}>
                {rule.title}
              </a>
            ))}
          </nav>
        </div>
        <Rules rules={rules} />
      </main>
      <footer>
        <Credits />
      </footer>
    </>
  );
}
