import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../generated/api";
import type { Game } from "../games";
import { count } from "../words";

/** A shelf with more cards than this stays shut until it is asked for. */
const FEW = 60;

/** A pack's maps, and its cards by type. */
export function Shelves({ game, contents }: { game: Game; contents: Contents }) {
  const [sought, setSought] = useState("");
  const [everything, setEverything] = useState(false);
  const { components } = contents;
  if (!game.unboxed) return null;
  const { shelf, Card, Plan } = game.unboxed;
  const all = Object.entries(game.cards?.(components) ?? {});
  const own = new Set(contents.own);
  const words = sought.trim().toLowerCase();
  const shown = all
    .filter(([key]) => everything || own.has(key))
    .filter(([key, { name, rules }]) =>
      [name, shelf(components, key), ...rules.map(({ text }) => text)]
        .join(" ")
        .toLowerCase()
        .includes(words),
    )
    .map(([key]) => key);
  const shelves = new Map<string, string[]>();
  for (const key of shown) {
    const title = shelf(components, key);
    shelves.set(title, [...(shelves.get(title) ?? []), key]);
  }
  return (
    <section class="shelves" aria-label="Cards">
      <h2 class="flourish">In the box</h2>
      <div class="actions">
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        {all.some(([key]) => !own.has(key)) && (
          <label>
            <input
              type="checkbox"
              checked={everything}
              onChange={() => setEverything(!everything)}
            />{" "}
            With what the starter box adds
          </label>
        )}
        <p role="status" class="muted">
          {count(shown.length, "card")}
        </p>
      </div>
      {Plan && shown.map((key) => <Plan key={key} components={components} card={key} />)}
      <div class="racks">
        {[...shelves].map(([title, keys]) => (
          <Shelf key={title} title={title} size={keys.length}>
            {() => keys.map((key) => <Card key={key} components={components} card={key} />)}
          </Shelf>
        ))}
      </div>
    </section>
  );
}

function Shelf({
  title,
  size,
  children,
}: {
  title: string;
  size: number;
  children(): ComponentChildren;
}) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? size <= FEW;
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
