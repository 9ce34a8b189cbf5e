import "./checking.css";
import type { DraftRemark, EditorForm, Forms } from "../../generated/api";
import type { Trail } from "../draft/tree";
import { Sentence } from "../fields/Remarks";
import { Link } from "../Link";
import { type CardNode, formOfStep, nameOf } from "../model/cards";
import { type Session, useSession } from "../model/session";
import { readAt, type Written } from "../model/trails";

/** The labels of the fields, and the titles of the steps, that a trail passes within a card. */
function labelsOn(
  forms: Forms,
  form: EditorForm | undefined,
  value: Written,
  trail: Trail,
): string[] {
  const field = form?.fields.find(({ key }) => key === trail[0]);
  if (!field) return [];
  const { kind, form: id = "" } = field.input.item ?? field.input;
  const depth = field.input.item ? 2 : 1;
  if (trail.length < depth) return [field.label];
  const [inner, rest] = [readAt(value, trail.slice(0, depth)), trail.slice(depth)];
  if (kind === "group") return [field.label, ...labelsOn(forms, forms.cards[id], inner, rest)];
  const steps = kind === "effect" ? forms.effects : kind === "ability" ? forms.abilities : [];
  const step = formOfStep(steps, inner);
  return step ? [step.title, ...labelsOn(forms, step, inner, rest)] : [field.label];
}

/** The cards on a trail, less the `skipped` first, and the way to the field in the last. */
function placeOf(session: Session, trail: Trail, skipped: number) {
  const cards = session.cardsOn(trail);
  const card = cards.at(-1) as CardNode;
  const labels = session.isDrawnApart(trail)
    ? [session.cardEditor(card)?.title]
    : labelsOn(session.forms, card.form, card.value, trail.slice(card.trail.length));
  return [...cards.slice(skipped).map(nameOf), ...labels].join(" › ") || nameOf(card);
}

interface Props {
  title: string;
  remarks: DraftRemark[];
  /** The open card, which the places leave unsaid. */
  within?: CardNode;
  /** It is told of a jump to the field that the address already names. */
  onJump?(trail: Trail): void;
}

/** Problems or warnings, each a link to its field. */
export function Findings({ title, remarks, within, onJump }: Props) {
  const session = useSession();
  if (!remarks.length) return null;
  const skipped = session.cardsOn(within?.trail ?? []).length;
  return (
    <section class="findings" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {remarks.map(({ trail, cause }, index) => (
          <li key={index}>
            <Link href={session.address(trail)} onFollow={() => onJump?.(trail)}>
              <b>{placeOf(session, trail, skipped)}</b>{" "}
              <span>
                <Sentence text={cause} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
