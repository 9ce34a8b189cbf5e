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
  /** The name that other cards know, while they have yet to be told of a new one. */
  const known = useRef("");
  async function renameElsewhere() {
    const old = known.current;
    if (!name) return;
    known.current = "";
    if (!old || old === name) return;
    const asked = session.draft.data.peek();
    try {
      const { data, notes } = await ask<CopiedCard>("rename", asked, { trail: card.trail, old });
      if (isEqual(data as Tree, asked)) return;
      session.accept(asked, data);
      session.say(notes.join(" ") || `What named ${old} now names ${name}.`, { undoable: true });
    } catch {
      known.current = old;
      session.say(`Any card that names ${old} still does. Check will list them.`);
    }
  }
  return (
    <div onFocusIn={() => (known.current ||= name)} onFocusOut={renameElsewhere}>
      <Field
        field={field}
        trail={[...card.trail, field.key]}
        value={childOf(card.value, field.key) ?? undefined}
        keepsKey={field.required}
      />
    </div>
  );
}
