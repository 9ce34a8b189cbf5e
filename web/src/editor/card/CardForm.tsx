import type { FormField } from "../../generated/api";
import { Fields } from "../fields/Fields";
import { Remarks, useRemarks } from "../fields/Remarks";
import { WITH_STARTER } from "../model/cardChanges";
import { type CardNode, heldForm } from "../model/cards";
import { useSession } from "../model/session";
import { HeldCards } from "./HeldCards";
import { NameField } from "./NameField";

/** The editor sets these keys of a pack itself. */
const MANAGED = ["format", "game"];

const kindOf = ({ input }: FormField) =>
  (input.kind === "list" && input.item ? input.item : input).kind;

/** How a card looks and reads comes after what it does. */
const isLook = (field: FormField) =>
  ["long-text", "icon", "art", "picture"].includes(kindOf(field));

function isCommon(field: FormField) {
  if (["flavour", "story", "goal"].includes(field.key) || field.input.item?.form) return true;
  return !["text", "long-text", "icon", "group", "name"].includes(kindOf(field));
}

export function CardForm({ card }: { card: CardNode }) {
  const session = useSession();
  const isPack = !card.trail.length;
  // Each list has a checkbox for it, which cannot mend a word that was mistyped.
  const managed = useRemarks([WITH_STARTER]).length ? MANAGED : [...MANAGED, WITH_STARTER];
  const special = (field: FormField) => {
    if (heldForm(session.forms, field)) return <HeldCards holder={card} field={field} />;
    if (field.key === "name" && field.required && !isPack)
      return <NameField card={card} field={field} />;
  };
  const form = {
    ...card.form,
    fields: card.form.fields.toSorted((a, b) => +isLook(a) - +isLook(b)),
  };
  return (
    <>
      {isPack && MANAGED.map((key) => <Remarks key={key} trail={[key]} />)}
      <Fields
        form={form}
        trail={card.trail}
        value={card.value}
        elsewhere={isPack ? managed : session.cardEditor(card)?.keys}
        isCommon={isCommon}
        special={special}
      />
    </>
  );
}
