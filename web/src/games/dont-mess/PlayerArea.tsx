import "./playerArea.css";
import lantern from "~icons/game-icons/old-lantern";
import type { RowView } from "../../generated/dont-mess";
import { Portrait } from "../../shell/art/Portrait";
import { SeatNote } from "../../shell/table/board/SeatNote";
import { touch } from "../../shell/table/board/touch";
import { Emblem, seatColour } from "../../shell/ui/Emblem";
import { Icon } from "../../shell/ui/Icon";
import { faceOf } from "./faces";
import { Opinions } from "./Opinions";
import { CARDS, HandSummary, InvestigationCard, type MessTable, ROLES, rowOf } from "./pieces";

/** In letters. On a small phone, longer names take smaller type, and then the place of the face. */
const [LONG, VERY_LONG] = [10, 16];

interface Props {
  table: MessTable;
  seat: number;
}

/** One player's place: who they are, what they claim, and their row of cards. */
export function PlayerArea({ table, seat, place }: Props & { place: string }) {
  const { view, state, event } = table;
  const row = rowOf(view, seat);
  const name = table.name(seat);
  const picking = view.rounds.at(-1)?.every(({ declarations }) => declarations.length > 0);
  // One's own role is always in the view, but is shown only when all roles are revealed.
  const role = view.players.every((player) => player.role) ? view.players[seat]?.role : null;
  return (
    <section
      class="player-area"
      style={{ ...seatColour(seat), "--cell": place }}
      aria-label={name}
      data-awaited={!event && state.waiting.some((awaited) => awaited.seat === seat)}
      data-role={role}
      data-name={name.length > VERY_LONG ? "very-long" : name.length > LONG ? "long" : undefined}
    >
      <div class="player-plate">
        <span class="guest-face">
          <Portrait card={faceOf(seat)} crop="face" />
        </span>
        <div class="player-area-name">
          <Emblem seat={seat} />
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <SeatNote state={state} seat={seat} />
          {seat === view.active && !role && picking && (
            <span class="lantern" title="The Active player picks next">
              <Icon of={lantern} label="Active player" />
            </span>
          )}
          {role ? (
            <span class="unmasked">
              <Icon of={ROLES[role].icon} /> {ROLES[role].name}
            </span>
          ) : (
            <Opinions key={state.seat} table={table} seat={seat} />
          )}
        </div>
        <Claim row={row} open={Boolean(role)} />
      </div>
      <div class="row" key={view.rounds.length} style={{ "--cards": row.cards.length }}>
        {row.cards.map((card, index) => (
          <button
            key={index}
            type="button"
            style={{ "--place": index }}
            aria-label={`${name}’s card ${index + 1}: ${card ? CARDS[card] : "face down"}`}
            {...touch(table, `reveal:${seat}:${index}`)}
          >
            <InvestigationCard kind={card} />
          </button>
        ))}
      </div>
    </section>
  );
}

function Claim({ row, open }: { row: RowView; open: boolean }) {
  const { declarations, dealt, lies } = row;
  const claim = declarations.at(-1);
  return (
    <p class="testimony">
      {claim === undefined ? (
        <span class="silence">Yet to declare</span>
      ) : (
        <span class="claim" key={declarations.length}>
          {declarations.length > 1 ? "Now says" : "Says"}{" "}
          {claim ? <HandSummary hand={claim} /> : "nothing"}
        </span>
      )}
      {open && dealt ? (
        <span>
          Had <HandSummary hand={dealt} />
        </span>
      ) : (
        row.cards.some(Boolean) && (
          <span class="shown">
            Shown <HandSummary hand={row.shown} />
          </span>
        )
      )}
      {lies.length > 0 && (
        <strong class="lie">
          {lies.includes(declarations.length - 1) ? "A lie" : "Lied before"}
        </strong>
      )}
    </p>
  );
}
