import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../generated/api";
import { textOf } from "../../shell/cards/RulesText";
import type { Game } from "../../shell/games";
import { count } from "../../shell/text";
import { GameScope } from "../../shell/ui/GameScope";

/** A group with more cards than this starts collapsed. */
const MAX_OPEN_CARDS = 60;

/** A pack's maps, and its cards by type. */
export function CardBrowser({ game, contents }: { game: Game; contents: Contents }) {
  const [query, setQuery] = useState("");
  const [showAll, setShowAll] = useState(false);
  const { components } = contents;
  if (!game.packPreview) return null;
  const { groupOf, Card, MapView } = game.packPreview;
  const all = Object.entries(game.cards?.(components) ?? {});
  const own = new Set(contents.own);
  const words = query.trim().toLowerCase();
  const shown = all
    .filter(([key]) => showAll || own.has(key))
    .filter(([key, card]) =>
      [card.name, groupOf(components, key), textOf(card)].join(" ").toLowerCase().includes(words),
    )
    .map(([key]) => key);
  const groups = new Map<string, string[]>();
  for (const key of shown) {
    const title = groupOf(components, key);
    groups.set(title, [...(groups.get(title) ?? []), key]);
  }
  return (
    <section class="card-browser" aria-label="Cards">
      <GameScope game={contents.game} />
      <h2 class="flourish">In the box</h2>
      <div class="actions">
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {all.some(([key]) => !own.has(key)) && (
          <label>
            <input type="checkbox" checked={showAll} onChange={() => setShowAll(!showAll)} /> With
            what the starter box adds
          </label>
        )}
        <p role="status" class="muted">
          {count(shown.length, "card")}
        </p>
      </div>
      {MapView && shown.map((key) => <MapView key={key} components={components} card={key} />)}
      <div class="card-groups">
        {[...groups].map(([title, keys]) => (
          <CardGroup key={title} title={title} size={keys.length}>
            {() => keys.map((key) => <Card key={key} components={components} card={key} />)}
          </CardGroup>
        ))}
      </div>
    </section>
  );
}

function CardGroup({
  title,
  size,
  children,
}: {
  title: string;
  size: number;
  children(): ComponentChildren;
}) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? size <= MAX_OPEN_CARDS;
  return (
    <details
      open={open}
      style={{ "--cards": size }}
      onToggle={({ currentTarget }) => currentTarget.open !== open && setToggled(!open)}
    >
      <summary>
        <h3>{title}</h3> <span class="muted">{size}</span>
      </summary>
      <div class="gallery">{open && children()}</div>
    </details>
  );
}
