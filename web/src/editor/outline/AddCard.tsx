import { useState } from "preact/hooks";
import type { CopiedCard, DraftCard, EditorForm, FormField } from "../../generated/api";
import { textOf } from "../../shell/cards/RulesText";
import { useLoaded } from "../../shell/loading";
import { Dialog } from "../../shell/ui/Dialog";
import { showError } from "../../shell/ui/Toast";
import type { Value } from "../draft/tree";
import { matching } from "../fields/Combobox";
import { Sentence } from "../fields/Remarks";
import { reveal } from "../fields/reveal";
import { ask } from "../model/asking";
import { addCard, blankAfter } from "../model/cardChanges";
import { type CardNode, heldForm } from "../model/cards";
import { clippingFor, paste } from "../model/clipboard";
import { useSession } from "../model/session";
import { asList, readAt } from "../model/trails";

interface Props {
  holder: CardNode;
  field: FormField;
  onClose(): void;
}

/** Offers a blank card, the one that was copied, and each of the starter box's of that kind. */
export function AddCard({ holder, field, onClose }: Props) {
  const session = useSession();
  const { draft, forms } = session;
  const form = heldForm(forms, field) as EditorForm;
  const place = [...holder.trail, field.key];
  const clipping = clippingFor(draft, form.id);
  function add(card: Value) {
    onClose();
    reveal([...addCard(session, holder.trail, field, card), "name"]);
  }
  async function addCopy({ trail, name }: DraftCard) {
    onClose();
    const asked = draft.data.peek();
    const into = holder.trail;
    const copied = await ask<CopiedCard>("copy", asked, { trail, into }).catch(showError);
    if (!copied) return;
    session.accept(asked, copied.data);
    session.open(copied.trail);
    session.say([`Copied ${name}.`, ...copied.notes].join(" "), { undoable: true });
  }
  return (
    <Dialog title={`Add to ${field.label}`} kind="wide editor-dialog" onClose={onClose}>
      {form.meaning && (
        <p class="muted">
          <Sentence text={form.meaning} />
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          autofocus
          onClick={() => add(blankAfter(form, asList(readAt(draft.data.peek(), place)).at(-1)))}
        >
          A blank {form.title}
        </button>
        {clipping && (
          <button type="button" class="button" onClick={() => paste(draft, clipping).then(add)}>
            Paste: {clipping.label}
          </button>
        )}
      </div>
      <StarterCards form={form} field={field} onPick={addCopy} />
    </Dialog>
  );
}

/** Drawing hundreds of cards at once would hold the dialog up. */
const PAGE = 24;

function StarterCards({
  form,
  field,
  onPick,
}: {
  form: EditorForm;
  field: FormField;
  onPick(card: DraftCard): void;
}) {
  const session = useSession();
  const { game } = session;
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const { value: box, error } = useLoaded(() => session.starterBox());
  if (!box)
    return (
      <p role="status" class="muted">
        {error ?? "Opening the starter box…"}
      </p>
    );
  const faces = game.cards?.(box.components) ?? {};
  // A copy goes into a field like the one that it came from.
  const cards = box.cards.filter(
    (card) =>
      card.form === form.id && card.trail.findLast((key) => typeof key === "string") === field.key,
  );
  if (!cards.length) return null;
  const found = matching(
    cards,
    search,
    ({ name, key }) => `${name} ${faces[key] ? textOf(faces[key]) : ""}`,
  );
  const Card = game.packPreview?.Card;
  return (
    <>
      <h3 class="eyebrow">Or a copy of one from the starter box, to change as you like</h3>
      <input
        type="search"
        aria-label="Search the starter box"
        placeholder="Search by name or by what it does"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul class="gallery card-choices">
        {found.slice(0, most).map((card) => (
          <li key={card.trail.join()}>
            {Card && faces[card.key] ? (
              <Card components={box.components} card={card.key} />
            ) : (
              <b>{card.name}</b>
            )}
            <button type="button" aria-label={`Copy ${card.name}`} onClick={() => onPick(card)} />
          </li>
        ))}
      </ul>
      {found.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
