// A seat can have a card's optional reaction declined without being asked.
import barred from "~icons/game-icons/cancel";
import { listing } from "../../text";
import { DialogButton } from "../../ui/Dialog";
import { explanation } from "../board/BoardDialogs";
import type { Table } from "../model/table";

const titleOf = (table: Table, card: string) => explanation(table, card)?.title ?? card;

const mute = (table: Table, muted: string[]) =>
  table.request("PATCH", `/seats/${table.state.seat}`, { muted });

export function StopAsking({ table }: { table: Table }) {
  const { muted } = table.state;
  const cards = table.prompt?.offered_by.filter((card) => !muted.includes(card)) ?? [];
  if (!cards.length) return null;
  const label = `Stop asking me about ${listing(cards.map((card) => titleOf(table, card)))}`;
  return (
    <button
      type="button"
      class="link stop-asking"
      aria-label={label}
      title={label}
      onClick={() => mute(table, [...muted, ...cards])}
    >
      Stop asking me
    </button>
  );
}

/** Shown for as long as anything is muted, so that nobody forgets a card. */
export function Muted({ table }: { table: Table }) {
  const { muted, result } = table.state;
  if (!muted.length || result) return null;
  const others = (card: string) => muted.filter((other) => other !== card);
  return (
    <DialogButton icon={barred} label={`${muted.length} muted`} title="Declined without asking">
      {() => (
        <ul class="roster">
          {muted.map((card) => (
            <li key={card}>
              <span class="roster-name">{titleOf(table, card)}</span>
              <button type="button" class="button small" onClick={() => mute(table, others(card))}>
                Ask me again
              </button>
            </li>
          ))}
        </ul>
      )}
    </DialogButton>
  );
}
