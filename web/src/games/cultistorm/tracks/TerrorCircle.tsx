import "./terror.css";
import shrine from "~icons/game-icons/fire-shrine";
import type { SlotView } from "../../../generated/cultistorm";
import * as pictures from "../../../shell/art/pictures";
import { cardSeen } from "../../../shell/table/board/Decks";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, iconOf, openOnClick, type TableProps } from "../lookups";
import { answerProps } from "../moves";

const NEXT = { quiet: "Quiet", card: "Strikes", "final-act": "Final Act" };

/** The Terror circle. A card turns over when every gem on it has a crystal. */
export function TerrorCircle({ table }: TableProps) {
  const { circle, next_terror } = table.view;
  return (
    <section class="circle" aria-label="Terror circle" style={{ "--slots": circle.length }}>
      {circle.map((slot, index) => (
        <Slot key={index} table={table} slot={slot} index={index} />
      ))}
      <p class="circle-heart" data-strikes={next_terror !== "quiet"}>
        <b>Terror</b>
        {NEXT[next_terror]} on the next step
      </p>
    </section>
  );
}

export function Gems({ of: { gems, crystals } }: { of: SlotView }) {
  return (
    <span class="gems">
      {range(gems).map((gem) => (
        <i key={gem} data-filled={gem < crystals} />
      ))}
    </span>
  );
}

/** The circle in small, as a row. */
export function TerrorTally({ table }: TableProps) {
  const { circle, terror_marker, next_terror } = table.view;
  return (
    <button
      type="button"
      class="tally terror-tally"
      data-dire={next_terror !== "quiet"}
      {...sheetToggle("terror")}
    >
      {next_terror === "final-act" ? "Final Act" : "Terror"}
      <span class="slots">
        {circle.map((slot, index) => (
          <span key={index} data-slot={index} data-final={index === circle.length - 1}>
            <Gems of={slot} />
            {index === terror_marker && <i class="terror-marker" />}
          </span>
        ))}
      </span>
      <b>{next_terror === "quiet" ? "Quiet" : "In 1 step"}</b>
    </button>
  );
}

function Slot({ table, slot, index }: TableProps & { slot: SlotView; index: number }) {
  const { circle, terror_marker, terror_card, final_act } = table.view;
  const last = index === circle.length - 1;
  const marked = index === terror_marker;
  const faceUp = last ? final_act : marked && terror_card;
  const pile = table.view.decks?.piles.find(({ id }) => id === `terror:${index + 1}`);
  const seen = cardSeen(table, pile?.top[0]);
  const label = [
    last ? "The Final Act" : `Terror card ${index + 1}`,
    faceUp ? cardOf(table, faceUp).name : `${slot.crystals} of ${slot.gems} crystals`,
    seen && `it is ${cardOf(table, seen).name}`,
    slot.activates && "activates a Location",
    marked && "the Terror marker is here",
  ]
    .filter(Boolean)
    .join(", ");
  const rule = last ? "final-act" : "terror-phase";
  return (
    <button
      type="button"
      class="slot"
      style={{ "--at": index }}
      aria-label={label}
      title={label}
      data-slot={index}
      data-final={last}
      data-up={Boolean(faceUp)}
      {...(answerProps(table, String(index + 1), "calm", "look") ?? {
        onClick: openOnClick(table, faceUp || seen || rule),
      })}
    >
      {faceUp ? <Icon of={iconOf(cardOf(table, faceUp))} /> : <Gems of={slot} />}
      {last && !faceUp && <Icon of={pictures.hourglass} class="slot-mark" />}
      {seen && <Icon of={pictures.eye} class="slot-mark slot-seen" />}
      {slot.activates && <Icon of={shrine} class="slot-mark" />}
      {marked && (
        <span class="terror-marker">
          <Icon of={pictures.skull} />
        </span>
      )}
    </button>
  );
}
