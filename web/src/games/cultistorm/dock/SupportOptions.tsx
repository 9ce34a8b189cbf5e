import talk from "~icons/game-icons/talk";
import type { Prospect, Said } from "../../../generated/cultistorm";
import { capitalise, listing } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { boardOf, investigatorName, nameOf, type SeatProps, type Table } from "../lookups";
import { dieKey, draftable, draftDie } from "../planning";
import { Die, Portrait, SymbolIcon } from "../symbols";

/** Each teammate's last word on one of the seat's requests, since it was made. */
function answersTo(table: Table, seat: number, ask: string) {
  const { id } = boardOf(table, seat);
  const answers = new Map<string, string>();
  for (const line of table.lines) {
    if (line.kind !== "event" || line.cause !== "table-talk") continue;
    const { who, remark } = line.event as Said;
    if (who === id && remark === ask) answers.clear();
    if (remark.startsWith(`answer:${id}:${ask}:`)) answers.set(who, line.text);
  }
  return [...answers.values()];
}

/** The dice and teammates' cards that would supply missing symbols, and buttons to ask for them. */
export function SupportOptions({ table, seat, aim }: SeatProps & { aim: Prospect }) {
  const { asks } = boardOf(table, seat);
  const lacking = [...new Set(aim.missing)];
  const dice = aim.dice.flatMap((face) => {
    const key = face === "re-choose" ? dieKey(face, lacking[0]) : dieKey(face);
    return draftable(table, key) ? [{ face, key }] : [];
  });
  const givers = [...new Set(aim.cards.map(({ giver }) => giver))];
  const cards = [...new Set(aim.cards.map(({ card }) => nameOf(table, card)))];
  const answers = lacking
    .map((sign) => `need:${sign}`)
    .flatMap((ask) => (asks.includes(ask) ? answersTo(table, seat, ask) : []));
  return (
    <>
      <div class="support-options">
        {dice.map(({ face, key }) => (
          <button key={face} type="button" onClick={() => draftDie(table, key)}>
            Take <Die face={face} />
          </button>
        ))}
        {lacking.map((sign) => {
          const asked = asks.includes(`need:${sign}`);
          return (
            <button
              key={sign}
              type="button"
              aria-label={`Ask for ${capitalise(sign)}`}
              aria-pressed={asked}
              onClick={() => table.say(`${asked ? "withdraw:" : ""}need:${sign}`)}
            >
              <Icon of={talk} /> {asked ? "Asked for" : "Ask for"} <SymbolIcon of={sign} />
            </button>
          );
        })}
      </div>
      {answers.map((text) => (
        <p key={text} class="hint lender">
          {text}
        </p>
      ))}
      {givers.length > 0 && answers.length === 0 && (
        <p class="hint lender">
          {givers.map((giver) => (
            <Portrait key={giver} table={table} seat={giver} />
          ))}
          <span>
            {listing(givers.map((giver) => investigatorName(table, giver)))} could help
            {givers.length === 1 && `: ${cards.join(" or ")}`}
          </span>
        </p>
      )}
    </>
  );
}
