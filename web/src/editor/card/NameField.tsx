import { useRef } from "preact/hooks";
import type { FormField } from "../../generated/api";
import { childOf, textAt } from "../draft/tree";
import { Field } from "../fields/Fields";
import type { CardNode } from "../model/cards";
import { renameInPhrases } from "../model/renaming";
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
    change.current = undefined;
    if (!(await renameInPhrases(session, card.trail, made.old))) change.current ??= made;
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
