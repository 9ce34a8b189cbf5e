import type { CopiedCard } from "../../generated/api";
import type { Trail } from "../draft/tree";
import { ask } from "./asking";
import type { Session } from "./session";

/** The card at `trail` has its new name. Gives it to each phrase that used `old`, if it can. */
export async function renameInPhrases(session: Session, trail: Trail, old: string) {
  const asked = session.draft.data.peek();
  try {
    const { data, notes } = await ask<CopiedCard>("rename", asked, { trail, old });
    if (notes.length) {
      session.accept(asked, data);
      session.say(notes.join(" "), { undoable: true });
    }
    return true;
  } catch {
    session.say(`Any card that names ${old} still does. Check will list them.`);
    return false;
  }
}
