import type { ComponentChildren } from "preact";
import type { DraftCards } from "../../generated/api";
import { useSession } from "../model/session";

/** A card is shown with those that it holds, such as its sides, if they are this few. */
const FEW_CARDS = 3;

interface Props {
  answer?: DraftCards;
  /** The last answer in which the card was finished. */
  good?: DraftCards;
  /** The server has not answered for what was last typed, and may not. */
  isBehind: boolean;
  /** These stand between the card and what it holds. */
  children: ComponentChildren;
}

/** The finished card. While it has a fault, the last good one stays. */
export function Preview({ answer, good, isBehind, children }: Props) {
  const session = useSession();
  const { Card, MapView } = session.game.packPreview ?? {};
  if (!good || !Card) {
    return (
      <>
        <p class="card-to-come">
          {answer || isBehind
            ? "The card will show here once it is filled in."
            : "Drawing the card…"}
        </p>
        {children}
      </>
    );
  }
  const components = session.withPictures(good.components);
  const faces = session.game.cards?.(components) ?? {};
  const { cards } = good;
  const [own, ...held] = cards
    .slice(0, cards.length <= FEW_CARDS ? undefined : 1)
    .map(({ key }) => key)
    .filter((key) => Object.hasOwn(faces, key));
  const isOld = isBehind || answer !== good;
  return (
    <>
      <section class="card-preview" aria-label="The finished card" data-old={isOld}>
        {isOld && <p class="tag">{isBehind ? "Not up to date" : "As it was before the problem"}</p>}
        {own && <Card components={components} card={own} />}
      </section>
      {children}
      {MapView && own && <MapView components={components} card={own} />}
      {held.map((key, index) => (
        <div key={index} class="card-preview" data-old={isOld}>
          <Card components={components} card={key} />
        </div>
      ))}
    </>
  );
}
