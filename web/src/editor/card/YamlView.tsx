import { useMemo, useState } from "preact/hooks";
import type { YamlText, YamlValue } from "../../generated/api";
import { isEqual, isTree, type Value } from "../draft/tree";
import { Sentence } from "../fields/Remarks";
import { ask, useAnswer } from "../model/asking";
import { type CardNode, nameOf } from "../model/cards";
import { type Session, useSession } from "../model/session";
import { readAt } from "../model/trails";
import { forgetYaml, keepYaml, unreadYaml } from "../model/unreadYaml";

const READ_DELAY = 80;
const OUTDATED = "It was typed earlier. Change it, and it will replace the card.";

const identityOf = (session: Session, { trail }: CardNode) =>
  JSON.stringify(
    session
      .cardsOn(trail)
      .slice(1)
      .map((card) => [card.field?.key, nameOf(card)]),
  );

export const unreadYamlOf = (session: Session, card: CardNode) =>
  unreadYaml(session.draft.id).find((one) => one.card === identityOf(session, card));

/** A card as YAML. What is typed goes into the draft as soon as it can be read. */
export function YamlView({ card, isShown }: { card: CardNode; isShown: boolean }) {
  const session = useSession();
  const { draft } = session;
  const { trail, value } = card;
  /** The author's own text, which is shown for as long as the card is what it last read as. */
  const [typed, setTyped] = useState<{ text: string; identity: string; over: Value }>();
  const [readAs, setReadAs] = useState<Value>();
  const unread = unreadYamlOf(session, card);
  const isCurrent = typed && isEqual(readAs, value);
  const written = useAnswer(
    isCurrent || !isShown ? undefined : value,
    () => ask<YamlText>("yaml/write", draft.data.peek(), { trail }),
    0,
  );
  const reading = useAnswer(
    useMemo(() => (unread ? typed : undefined), [typed, Boolean(unread)]),
    async ({ text, identity, over }) => {
      const read = (await ask<YamlValue>("yaml/read", draft.data.peek(), { trail, text })).value;
      if (!isTree(read)) throw new Error("A card is a set of keys, such as `name: Ghoul`.");
      const newest = unreadYaml(draft.id).find((one) => one.card === identity);
      // Later text, or none, has taken its place.
      if (newest?.text !== text) return;
      if (!isEqual(readAt(draft.data.peek(), trail), over)) throw new Error(OUTDATED);
      forgetYaml(draft.id, identity);
      setReadAs(read);
      if (trail.length) session.write(trail, read);
      else draft.edit(() => read);
    },
    READ_DELAY,
  );
  function type(text: string) {
    const identity = identityOf(session, card);
    keepYaml({ draft: draft.id, card: identity, name: nameOf(card), text });
    setTyped({ text, identity, over: value });
  }
  function discard() {
    forgetYaml(draft.id, identityOf(session, card));
    setTyped(undefined);
  }
  const text = unread?.text ?? (isCurrent ? typed.text : written.last?.answer.text);
  const fault = unread && (typed ? reading.refusal : OUTDATED);
  if (!isShown) return <p class="warning">What you typed under YAML is not in the card yet.</p>;
  return (
    <div class="yaml-view">
      <textarea
        aria-label={`${nameOf(card)} as YAML`}
        aria-invalid={Boolean(fault)}
        spellcheck={false}
        autocapitalize="off"
        data-own-undo
        readOnly={!unread && !isCurrent && written.pending}
        value={text ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div role="status" class="field-remarks">
        {written.refusal && <p>{written.refusal}</p>}
        {fault && (
          <p>
            <b>This text is kept, but is not in the card yet: </b>
            <Sentence text={fault} />{" "}
            <button type="button" class="link" onClick={discard}>
              Discard it
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
