import "./rules.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { RulesText, textOf } from "../cards/RulesText";
import type { Game, PrintedCard, Rule } from "../games";
import { capitalise, count } from "../text";
import { markupText, searchOf } from "./search";

const MOST_CARDS = 24;

interface Props {
  game: Game;
  components: unknown;
  /** A refusal to explain, and the rule behind the question that was open. */
  about?: { refusal: string; cause?: string };
}

function indexes(game: Game, components: unknown) {
  const cards = components ? Object.values(game.cards?.(components) ?? {}) : [];
  const entries = cards.map((card) => ({
    card,
    title: card.name,
    text: [card.type, ...card.rules.map(({ heading }) => heading), textOf(card)].join(" "),
  }));
  // Identical cards are listed once.
  const unique = new Map(entries.map((entry) => [entry.title + entry.text, entry]));
  return {
    rules: searchOf(game.rules.map((rule) => ({ ...rule, text: markupText(rule.body) }))),
    cards: searchOf([...unique.values()]),
  };
}

const UNINDEXED: ReturnType<typeof indexes> = { rules: searchOf([]), cards: searchOf([]) };

/** A game's turn summary and rules, with a search of them and of its cards. */
export function Rulebook({ game, components, about }: Props) {
  const [query, setQuery] = useState("");
  const [search, setSearch] = useState(UNINDEXED);
  // Indexing renders each rule off screen, which must not happen during this render.
  useLayoutEffect(() => setSearch(indexes(game, components)), [game, components]);
  // A link of the contents may lead to a rule that the search has hidden.
  useEffect(() => {
    function showAll() {
      setQuery("");
      requestAnimationFrame(() =>
        document.getElementById(location.hash.slice(1))?.scrollIntoView(),
      );
    }
    addEventListener("hashchange", showAll);
    return () => removeEventListener("hashchange", showAll);
  }, []);
  const label = game.cards ? "Search the rules and cards" : "Search the rules";
  const typed = query.trim();
  const [rules, cards] = [search.rules(typed), search.cards(typed)];
  const exact = rules.exact || cards.exact;
  const foundRules = rules.exact === exact ? rules.found : [];
  const foundCards = cards.exact === exact ? cards.found : [];
  const tally = [
    foundRules.length && count(foundRules.length, "rule"),
    foundCards.length && count(foundCards.length, "card"),
  ]
    .filter(Boolean)
    .join(" and ");
  const report = exact
    ? `${tally}.`
    : tally
      ? `Nothing has all those words. Nearest: ${tally}.`
      : "Nothing has those words.";

  function relatedRules({ refusal, cause }: NonNullable<Props["about"]>) {
    const ids = [
      ...search
        .rules(refusal)
        .found.slice(0, 2)
        .map(({ id }) => id),
      cause,
    ];
    return [...new Set(ids)].flatMap((id) => game.rules.find((rule) => rule.id === id) ?? []);
  }
  const first = about ? relatedRules(about) : [];
  return (
    <div class="rulebook">
      <div>
        <input
          type="search"
          aria-label={label}
          placeholder={label}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <p class="muted" role="status">
          {typed && report}
        </p>
      </div>
      {typed ? (
        <>
          {foundRules.length > 0 && <Rules rules={foundRules} />}
          {foundCards.length > 0 && <Cards cards={foundCards.map(({ card }) => card)} />}
        </>
      ) : (
        <>
          {about ? <blockquote>{about.refusal}</blockquote> : <Summary lines={game.summary} />}
          <Rules rules={[...first, ...game.rules.filter((rule) => !first.includes(rule))]} />
        </>
      )}
    </div>
  );
}

function Summary({ lines }: { lines: Game["summary"] }) {
  return lines ? (
    <section class="turn-summary">
      <h2 class="eyebrow">At a glance</h2>
      <dl>
        {lines.map(([term, words]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </section>
  ) : null;
}

function Rules({ rules }: { rules: Rule[] }) {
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

function Cards({ cards }: { cards: PrintedCard[] }) {
  return (
    <>
      <ul class="found-cards" aria-label="Cards">
        {cards.slice(0, MOST_CARDS).map(({ name, type, ...card }, place) => (
          <li key={place}>
            <h2>{name}</h2>
            <p class="eyebrow">{capitalise(type.replaceAll("-", " "))}</p>
            <RulesText card={card} />
          </li>
        ))}
      </ul>
      {cards.length > MOST_CARDS && (
        <p class="muted">And {cards.length - MOST_CARDS} more. Add a word to narrow the search.</p>
      )}
    </>
  );
}
