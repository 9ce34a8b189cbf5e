import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DraftCards } from "../../generated/api";
import { textOf } from "../../shell/cards/RulesText";
import type { PrintedCard } from "../../shell/games";
import { count } from "../../shell/text";
import { matching } from "../fields/Combobox";
import { Link } from "../Link";
import { useSession } from "../model/session";

/** A group with more cards than this starts collapsed. */
const MAX_OPEN_CARDS = 60;

/** A pack's maps, and its finished cards by type. */
export function CardBrowser({ box }: { box: DraftCards }) {
  const session = useSession();
  const [query, setQuery] = useState("");
  const { packPreview, cards } = session.game;
  if (!packPreview || !cards) return null;
  const { groupOf, Card, MapView } = packPreview;
  const components = session.withPictures(box.components);
  const faces = new Map(Object.entries(cards(components)));
  const shown = matching(
    box.cards.filter(({ key, finished }) => finished && faces.has(key)),
    query,
    ({ key, name }) =>
      `${name} ${groupOf(components, key)} ${textOf(faces.get(key) as PrintedCard)}`,
  );
  const titles = [...new Set(shown.map(({ key }) => groupOf(components, key)))];
  return (
    <section class="card-browser" aria-label="Cards">
      <h2 class="flourish">In the box</h2>
      <div class="actions">
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <p role="status" class="muted">
          {count(shown.length, "card")}
        </p>
      </div>
      {MapView && shown.map(({ key }) => <MapView key={key} components={components} card={key} />)}
      <div class="card-groups">
        {titles.map((title) => {
          const group = shown.filter(({ key }) => groupOf(components, key) === title);
          return (
            <CardGroup key={title} title={title} size={group.length}>
              {() =>
                group.map(({ key, name, trail }) => (
                  <li key={trail.join()}>
                    <Card components={components} card={key} />
                    <Link href={session.address(trail)} aria-label={`Edit ${name}`} />
                  </li>
                ))
              }
            </CardGroup>
          );
        })}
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
      <ul class="gallery card-choices">{open && children()}</ul>
    </details>
  );
}
