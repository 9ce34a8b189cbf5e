import duplicate from "~icons/game-icons/card-draw";
import bin from "~icons/game-icons/trash-can";
import { Icon } from "../../shell/ui/Icon";
import { IconButton } from "../fields/IconButton";
import { COPY, DOWN, UP } from "../glyphs";
import { addCard, deleteCard, hasRoom, moved, siblingsOf } from "../model/cardChanges";
import { type CardNode, nameOf } from "../model/cards";
import { copy } from "../model/clipboard";
import { useSession } from "../model/session";
import { TryButton } from "../trying/TryButton";

export function CardTools({ card }: { card: CardNode }) {
  const session = useSession();
  const { field, form, value } = card;
  if (!field) return null;
  const siblings = siblingsOf(session, card);
  function move(by: number) {
    if (!siblings) return;
    const { place, cards, index } = siblings;
    session.write(place, moved(cards, index, index + by));
    session.open([...place, index + by], { replace: true });
  }
  function copyCard() {
    copy(session.draft, { kind: form.id, label: nameOf(card), value });
    session.say(`Copied ${nameOf(card)}. Paste it with “Add”, in this pack or another.`);
  }
  const tool = (icon: string, label: string, onClick: () => void) => (
    <button type="button" class="tool" title={label} onClick={onClick}>
      <Icon of={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <div class="card-tools">
      {siblings && siblings.cards.length > 1 && (
        <>
          <IconButton
            icon={UP}
            label="Move up"
            repeats
            disabled={siblings.index === 0}
            onClick={() => move(-1)}
          />
          <IconButton
            icon={DOWN}
            label="Move down"
            repeats
            disabled={siblings.index === siblings.cards.length - 1}
            onClick={() => move(1)}
          />
        </>
      )}
      {siblings &&
        hasRoom(field, siblings.cards.length) &&
        tool(duplicate, "Duplicate", () =>
          addCard(session, siblings.place.slice(0, -1), field, value, siblings.index + 1),
        )}
      {tool(COPY, "Copy", copyCard)}
      {tool(bin, "Delete", () => deleteCard(session, card))}
      <TryButton draft={session.draft} trail={card.trail} />
    </div>
  );
}
