import type { FormField } from "../../generated/api";
import { Fields } from "../fields/Fields";
import { Remarks } from "../fields/Remarks";
import { WITH_STARTER } from "../model/cardChanges";
import { type CardNode, heldForm } from "../model/cards";
import { useSession } from "../model/session";
import { HeldCards } from "./HeldCards";
import { NameField } from "./NameField";

/** The editor sets these keys of a pack itself. */
const MANAGED = ["format", "game", WITH_STARTER];

export function CardForm({ card }: { card: CardNode }) {
  const session = useSession();
  const isPack = !card.trail.length;
  const special = (field: FormField) => {
    if (heldForm(session.forms, field)) return <HeldCards holder={card} field={field} />;
    if (field.key === "name" && field.required && !isPack)
      return <NameField card={card} field={field} />;
  };
  const isCommon = (field: FormField) => {
    const { kind } = field.input.item ?? field.input;
    return (
      ["card", "effect", "ability", "picture", "number", "yes-no", "choice"].includes(kind) ||
      Boolean(field.input.item?.form)
    );
  };
  return (
    <>
      {isPack && MANAGED.map((key) => <Remarks key={key} trail={[key]} />)}
      <Fields
        form={card.form}
        trail={card.trail}
        value={card.value}
        elsewhere={isPack ? MANAGED : session.cardEditor(card)?.keys}
        isCommon={isCommon}
        special={special}
      />
    </>
  );
}
