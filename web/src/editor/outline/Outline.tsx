import "./outline.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FormField } from "../../generated/api";
import { count } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import type { Trail } from "../draft/tree";
import { matching } from "../fields/Combobox";
import { IconButton } from "../fields/IconButton";
import { Badge } from "../fields/Remarks";
import { PLUS, RIGHT } from "../glyphs";
import { Link } from "../Link";
import { hasRoom } from "../model/cardChanges";
import { allCards, type CardNode, cardFields, cardsIn, nameOf } from "../model/cards";
import { useCheck, useSession } from "../model/session";
import { startsWith, trailKey } from "../model/trails";
import { AddCard } from "./AddCard";

const MOST_FOUND = 100;
/** A longer list starts closed, unless the open card is in it. */
const SHORT_LIST = 5;

function useProblemCount() {
  const problems = useCheck().last?.answer.problems ?? [];
  return (trail: Trail) => problems.filter((one) => startsWith(one.trail, trail)).length;
}

/** Every card of the box, as a tree. `open` is the trail in the address. */
export function Outline({ open }: { open: Trail }) {
  const session = useSession();
  const [search, setSearch] = useState("");
  const pack = session.pack.value;
  const outline = useRef<HTMLElement>(null);
  useEffect(() => {
    outline.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [trailKey(open)]);
  return (
    <nav ref={outline} class="box-outline" aria-label="The box">
      <input
        type="search"
        aria-label="Find a card"
        placeholder="Find a card"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {search.trim() ? (
        <Found search={search} />
      ) : (
        <>
          <Link
            class="outline-card"
            href={session.address([])}
            aria-current={session.cardAt(open) === pack ? "page" : undefined}
          >
            <span>About this box</span>
          </Link>
          <Lists holder={pack} open={open} />
        </>
      )}
    </nav>
  );
}

function Found({ search }: { search: string }) {
  const session = useSession();
  const problemsAt = useProblemCount();
  const cards = allCards(session.forms, session.pack.value);
  const found = matching(cards, search, (card) => `${nameOf(card)} ${card.form.title}`);
  return (
    <>
      <p role="status" class="form-help">
        {count(found.length, "card")}
        {found.length > MOST_FOUND && `. These are the first ${MOST_FOUND}.`}
      </p>
      <ul>
        {found.slice(0, MOST_FOUND).map((card) => (
          <li key={trailKey(card.trail)}>
            <Link class="outline-card" href={session.address(card.trail)}>
              <span>
                {nameOf(card)}{" "}
                <small>
                  {[
                    card.form.title,
                    ...session.cardsOn(card.trail.slice(0, -1)).slice(1).map(nameOf),
                  ].join(" · ")}
                </small>
              </span>
              <Badge problems={problemsAt(card.trail)} />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

function Lists({ holder, open }: { holder: CardNode; open: Trail }) {
  const session = useSession();
  const problemsAt = useProblemCount();
  const editor = session.cardEditor(holder);
  const parts = editor?.keys.map((key) => [...holder.trail, key]) ?? [];
  const fields = cardFields(session.forms, holder.form).filter(
    ({ key }) => !editor?.keys.includes(key),
  );
  return (
    <ul>
      {parts[0] && (
        <li>
          <Link
            class="outline-card"
            href={session.address(parts[0])}
            aria-current={parts.some((part) => startsWith(open, part)) ? "page" : undefined}
          >
            <span>{editor?.title}</span>
            <Badge problems={parts.reduce((sum, part) => sum + problemsAt(part), 0)} />
          </Link>
        </li>
      )}
      {fields.map((field) => (
        <List key={field.key} holder={holder} field={field} open={open} />
      ))}
    </ul>
  );
}

function List({ holder, field, open }: { holder: CardNode; field: FormField; open: Trail }) {
  const session = useSession();
  const problemsAt = useProblemCount();
  const [adding, setAdding] = useState(false);
  // A toggle holds until another card is opened in this list.
  const [toggled, setToggled] = useState<{ expanded: boolean; at: string }>();
  const trail = [...holder.trail, field.key];
  const cards = cardsIn(session.forms, holder, field);
  const holdsOpen = startsWith(open, trail);
  const isStale = holdsOpen && toggled?.at !== trailKey(open);
  const expanded = isStale || (toggled?.expanded ?? cards.length <= SHORT_LIST);
  const toggle = () => setToggled({ expanded: !expanded, at: trailKey(open) });
  return (
    <li>
      <div class="outline-list">
        <button
          type="button"
          data-repeats
          aria-expanded={cards.length ? expanded : undefined}
          onClick={cards.length ? toggle : () => setAdding(true)}
        >
          <Icon of={RIGHT} />
          <span>
            {field.label} {field.input.item && cards.length > 0 && <small>{cards.length}</small>}
          </span>
          {!(expanded && cards.length) && <Badge problems={problemsAt(trail)} />}
        </button>
        {hasRoom(field, cards.length) && (
          <IconButton icon={PLUS} label={`New in ${field.label}`} onClick={() => setAdding(true)} />
        )}
      </div>
      {expanded && cards.length > 0 && (
        <ul>
          {cards.map((card) => (
            <Row key={trailKey(card.trail)} card={card} open={open} />
          ))}
        </ul>
      )}
      {adding && <AddCard holder={holder} field={field} onClose={() => setAdding(false)} />}
    </li>
  );
}

function Row({ card, open }: { card: CardNode; open: Trail }) {
  const session = useSession();
  const problemsAt = useProblemCount();
  const isOnTheWay = startsWith(open, card.trail);
  const isOpen =
    isOnTheWay &&
    session.cardAt(open).trail.length === card.trail.length &&
    !session.isDrawnApart(open);
  return (
    <li>
      <Link
        class="outline-card"
        href={session.address(card.trail)}
        aria-current={isOpen ? "page" : undefined}
      >
        <span>{nameOf(card)}</span>
        <Badge problems={problemsAt(card.trail)} />
      </Link>
      {isOnTheWay && <Lists holder={card} open={open} />}
    </li>
  );
}
