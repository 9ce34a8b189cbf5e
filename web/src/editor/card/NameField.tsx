import { useRef } from "preact/hooks";
import type { CopiedCard, FormField } from "../../generated/api";
import { childOf, isEqual, type Tree, textAt } from "../draft/tree";
import { Field } from "../fields/Fields";
import { ask } from "../model/asking";
import type { CardNode } from "../model/cards";
import { useSession } from "../model/session";

/** A card's name. When it is left, whatever referred to the old name is given the new one. */
export function NameField({ card, field }: { card: CardNode; field: FormField }) {
  const session = useSession();
  const name = textAt(card.value, field.key).trim();
  /** The name that other cards know, and what was last typed in its place. */
  const change = useRef<{ old: string; typed: string }>(undefined);
  function note({ target }: Event) {
    const old = change.current?.typed === name ? change.current.old : name;
    change.current = { old, typed: (target as HTMLInputElement).value.trim() };
  }
  async function renameElsewhere() {
    const made = change.current;
    // After an undo, the name may be another, or another card's.
    if (!name || !made?.old || made.typed !== name || made.old === name) return;
    const { old } = made;
    change.current = undefined;
    const asked = session.draft.data.peek();
    try {
      const { data, notes } = await ask<CopiedCard>("rename", asked, { trail: card.trail, old });
      if (isEqual(data as Tree, asked)) return;
      session.accept(asked, data);
      session.say(notes.join(" ") || `What named ${old} now names ${name}.`, { undoable: true });
    } catch {
      change.current ??= made;
      session.say(`Any card that names ${old} still does. Check will list them.`);
    }
  }
  return (
    <div onInputCapture={note} onFocusOut={renameElsewhere}>
      <Field
        field={field}
        trail={[...card.trail, field.key]}
        value={childOf(card.value, field.key) ?? undefined}
        keepsKey={field.required}
      />
    </div>
  );
}
