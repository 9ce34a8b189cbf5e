import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PrintedBox } from "./printable";

export const sheetId = (key: string) => `sheet:${key}`;

interface Chosen {
  isChosen(id: string): boolean;
  choose(ids: string[], chosen: boolean): void;
}

export const idsIn = ({ decks, sheet }: PrintedBox) => [
  ...decks.flatMap(({ cards }) => cards.map(({ front }) => front.key)),
  ...(sheet ? [sheetId(sheet.key)] : []),
];

/** Boxes, their decks and their cards, each with a tick. */
export function Selection({ boxes, ...chosen }: { boxes: PrintedBox[] } & Chosen) {
  return (
    <ul class="print-selection">
      {boxes.map((box, index) => (
        <Branch key={index} title={box.title} ids={idsIn(box)} {...chosen}>
          {box.sheet && <Branch title="Set-up sheet" ids={[sheetId(box.sheet.key)]} {...chosen} />}
          {box.decks.map(({ title, cards }) => {
            const leaves = cards.map(({ front, reverse, copies }) => (
              <Branch
                key={front.key}
                title={`${front.name}${reverse ? ` / ${reverse.name}` : ""}${copies > 1 ? ` ×${copies}` : ""}`}
                ids={[front.key]}
                {...chosen}
              />
            ));
            const ids = cards.map(({ front }) => front.key);
            return box.decks.length === 1 ? (
              leaves
            ) : (
              <Branch key={title} title={title} ids={ids} {...chosen}>
                {leaves}
              </Branch>
            );
          })}
        </Branch>
      ))}
    </ul>
  );
}

interface BranchProps extends Chosen {
  title: string;
  ids: string[];
  children?: ComponentChildren;
}

function Branch({ title, ids, isChosen, choose, children }: BranchProps) {
  const [open, setOpen] = useState(false);
  const ticked = ids.filter(isChosen).length;
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={ticked === ids.length}
          indeterminate={ticked > 0 && ticked < ids.length}
          onChange={() => choose(ids, ticked < ids.length)}
        />
        <bdi>{title}</bdi>
      </label>
      {children && (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="unseen">{title}: </span>
          {ticked} of {ids.length}
        </button>
      )}
      {open && <ul>{children}</ul>}
    </li>
  );
}
