import { wide } from "../../settings";
import { listing } from "../../text";
import { closeSheet, openSheet, sheetToggle } from "../frame/Sheet";
import type { Table } from "../model/table";
import { Notice } from "../Notice";
import { nameOf } from "../people/guests";
import { ADJUST_SHEET, canAdjust } from "./sheets";

/** In characters: words that may have to scroll, which the keyboard must then reach. */
const LONG = 100;

/** Where the sheet covers the board's notices, these move into it. */
export function AdjustingNotices({ table, inSheet = false }: { table: Table; inSheet?: boolean }) {
  const covered = !wide.value && openSheet.value === ADJUST_SHEET;
  // A sandbox's bar has the words and the sheet's button already, and nobody votes there.
  if (inSheet !== covered || (table.state.sandbox && !inSheet)) return null;
  return (
    <>
      <ByHandNotices table={table} inSheet={inSheet} />
      <AdjustmentVote table={table} />
    </>
  );
}

/** Everyone reads the author's words, and whoever is asked says when they are done. */
function ByHandNotices({ table, inSheet }: { table: Table; inSheet: boolean }) {
  return (
    <>
      {table.state.adjusting?.by_hand.map((card) => {
        const prompt = table.prompts.find(({ id }) => id === card.prompt);
        const done = prompt?.moves.find(({ key }) => key === card.move);
        return (
          <Notice
            key={card.prompt}
            says={
              <span class="by-hand-words" tabIndex={card.text.length > LONG ? 0 : undefined}>
                {card.text}
              </span>
            }
          >
            {canAdjust(table) && !inSheet && (
              <button type="button" class="button small" {...sheetToggle(ADJUST_SHEET)}>
                Adjust the game
              </button>
            )}
            {prompt && done && (
              <button
                type="button"
                class="button small"
                onClick={() => {
                  closeSheet();
                  void table.commit(prompt, done);
                }}
              >
                {done.label}
              </button>
            )}
          </Notice>
        );
      })}
    </>
  );
}

function AdjustmentVote({ table }: { table: Table }) {
  const { adjusting, person, seats } = table.state;
  if (!adjusting?.vote) return null;
  const { id, change, agreed, awaited } = adjusting.vote;
  const names = (people: number[]) => listing(people.map((one) => nameOf(table, one)));
  // If those who were awaited have left, any player can carry the proposal.
  const asked = seats.length > 0 && (awaited.includes(person ?? -1) || awaited.length === 0);
  const covers = adjusting.by_hand.length ? " Agreeing covers the rest of this card." : "";
  return (
    <Notice
      says={
        asked || !awaited.length
          ? `${names(agreed)} would adjust the game. ${change}.${covers}`
          : `Waiting for ${names(awaited)} to agree. ${change}.`
      }
    >
      {asked && (
        <button
          type="button"
          class="button small"
          onClick={() => table.request("POST", "/adjustments/agree", { id })}
        >
          Agree
        </button>
      )}
      {seats.length > 0 && (
        <button
          type="button"
          class="button small"
          onClick={() => table.request("DELETE", "/adjustments")}
        >
          {asked ? "Leave it as it is" : "Withdraw"}
        </button>
      )}
    </Notice>
  );
}
