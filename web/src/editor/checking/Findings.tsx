import "./checking.css";
import type { DraftRemark } from "../../generated/api";
import type { Trail } from "../draft/tree";
import { Sentence } from "../fields/Remarks";
import { Link } from "../Link";
import { type CardNode, nameOf } from "../model/cards";
import { type Session, useSession } from "../model/session";

/** The cards on a trail, from the `skipped` first on, and the field of the last. */
function placeOf(session: Session, trail: Trail, skipped: number) {
  const cards = session.cardsOn(trail);
  const card = cards.at(-1) as CardNode;
  const field = session.isDrawnApart(trail)
    ? session.cardEditor(card)?.title
    : card.form.fields.find(({ key }) => key === trail[card.trail.length])?.label;
  return [...cards.slice(skipped).map(nameOf), field].filter(Boolean).join(" › ") || nameOf(card);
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
