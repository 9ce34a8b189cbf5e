import { useState } from "preact/hooks";
import type { FormField } from "../../generated/api";
import { count } from "../../shell/text";
import { FieldGroup } from "../fields/Fields";
import { AddButton } from "../fields/List";
import { Badge, Remarks, useRemarks } from "../fields/Remarks";
import { Link } from "../Link";
import { hasRoom, keepsStarter, withStarter } from "../model/cardChanges";
import { type CardNode, cardFields, cardsIn, nameOf } from "../model/cards";
import { useCheck, useSession } from "../model/session";
import { startsWith, trailKey } from "../model/trails";
import { AddCard } from "../outline/AddCard";

/** The rest are in the outline. */
const MOST_LINKS = 40;

/** A field that holds cards, each of which has a page of its own. */
export function HeldCards({ holder, field }: { holder: CardNode; field: FormField }) {
  const session = useSession();
  const [adding, setAdding] = useState(false);
  const trail = [...holder.trail, field.key];
  const cards = cardsIn(session.forms, holder, field);
  const problems = useRemarks(trail).filter(({ warning }) => !warning);
  const isList = field.input.kind === "list";
  return (
    <FieldGroup field={field} trail={trail}>
      <div class="value-list held-cards">
        {cards.slice(0, MOST_LINKS).map((card) => (
          <Link key={trailKey(card.trail)} class="held-card" href={session.address(card.trail)}>
            {nameOf(card)}
            <Badge problems={problems.filter((one) => startsWith(one.trail, card.trail)).length} />
          </Link>
        ))}
        {cards.length > MOST_LINKS && (
          <span class="form-help">and {cards.length - MOST_LINKS} more</span>
        )}
        {hasRoom(field, cards.length) && (
          <AddButton label="Add" to={field.label} onClick={() => setAdding(true)} />
        )}
        {!holder.trail.length && <StarterShare field={field} own={cards.length} />}
      </div>
      {(isList || !cards.length) && <Remarks trail={trail} drawn={[...cards.keys()]} />}
      {adding && <AddCard holder={holder} field={field} onClose={() => setAdding(false)} />}
    </FieldGroup>
  );
}

/** What the starter box adds to one of the pack's lists. */
function StarterShare({ field: { key, label }, own }: { field: FormField; own: number }) {
  const { draft, forms, pack } = useSession();
  const borrowed = useCheck().last?.answer.borrowed?.[key] ?? 0;
  const lists = cardFields(forms, pack.value.form).map((field) => field.key);
  const kept = keepsStarter(draft.data.value, key);
  if (!own && borrowed)
    return <span class="form-help">The starter box supplies {count(borrowed, "card")}.</span>;
  return (
    <label class="starter-share">
      <input
        type="checkbox"
        checked={kept}
        onChange={() => draft.edit((data) => withStarter(data, lists, key, !kept))}
      />
      Also play with the starter box’s {label}
      {kept && borrowed > 0 && ` (${borrowed})`}
    </label>
  );
}
