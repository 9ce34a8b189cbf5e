import "./team.css";
import * as pictures from "../../../shell/art/pictures";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { range } from "../../../shell/text";
import { seatColour } from "../../../shell/ui/Emblem";
import { Icon } from "../../../shell/ui/Icon";
import {
  boardOf,
  cardOf,
  investigatorName,
  nameOf,
  type SeatProps,
  type Table,
  type TableProps,
} from "../lookups";
import { answerProps, supportProps } from "../moves";
import { helpedBy, pickedCard, plannedBoard, planningSeat } from "../planning";
import { Pip, Portrait } from "../symbols";
import { Tokens } from "./Belongings";
import { Insanity } from "./Insanity";
import { Intentions } from "./Intentions";

/** The whole team in small, the seat on screen first. */
export function Roster({ table }: TableProps) {
  const own = (seat: number) => Number(seat === table.state.seat);
  const seats = range(table.view.investigators.length).sort((a, b) => own(b) - own(a));
  return (
    <div class="roster follows-theme" data-members={seats.length} data-scrolls>
      {seats.map((seat) => (
        <Member key={seat} table={table} seat={seat} />
      ))}
    </div>
  );
}

/** A member takes the card that is picked up, answers a question, or else opens in full. */
function touchProps(table: Table, seat: number) {
  const card = planningSeat(table) !== undefined && pickedCard(table)?.card;
  if (card && seat !== table.state.seat) return supportProps(table, card, seat);
  return answerProps(table, boardOf(table, seat).id, "pick") ?? sheetToggle(`seat-${seat}`);
}

export function Member({ table, seat }: SeatProps) {
  const { id, hand } = boardOf(table, seat);
  const { knowledge, items, support } = plannedBoard(table, seat);
  const own = seat === table.state.seat;
  const learned = cardOf(table, id).character?.knowledge.slice(0, knowledge.length) ?? [];
  const inPlay = [...learned, ...items, ...support.map(({ card }) => card)];
  return (
    <button
      type="button"
      class="member follows-theme"
      style={seatColour(seat)}
      data-board={id}
      data-own={own}
      {...touchProps(table, seat)}
      data-thing={id}
    >
      <Portrait table={table} seat={seat} />
      <Identity table={table} seat={seat} />
      <Insanity table={table} seat={seat} />
      <span class="resources">
        <Tokens table={table} seat={seat} />
        {!own &&
          hand.map((card, index) => (
            <span
              key={index}
              class="card-pip"
              title={nameOf(table, card)}
              data-card={card}
              data-wanted={helpedBy(table, seat, card).includes(table.state.seat ?? -1)}
            >
              <Pip of={cardOf(table, card).icons?.symbol ?? []} />
              <span class="card-name">{nameOf(table, card)}</span>
            </span>
          ))}
      </span>
      {inPlay.length > 0 && (
        <span class="kit">{inPlay.map((card) => nameOf(table, card)).join(" · ")}</span>
      )}
      <Intentions table={table} seat={seat} />
    </button>
  );
}

/** Who it is, who plays them, and whether they are ready. */
export function Identity({ table, seat }: SeatProps) {
  const { ranged, ready } = boardOf(table, seat);
  const { players, seats } = table.state;
  const bot = players[seat]?.bot;
  return (
    <span class="identity">
      <b>{investigatorName(table, seat)}</b>
      <small>
        {seats.includes(seat) ? "You" : <bdi>{table.name(seat)}</bdi>} {bot && "(bot)"}
        <Icon of={ranged ? pictures.pistol : pictures.fist} label={ranged ? "Ranged" : "Melee"} />
        {table.view.lead === seat && <Icon of={pictures.crown} label="Lead player" />}
        {/* A bot says that it is ready only when the people are. */}
        {table.view.phase === "investigator" && (ready || !bot) && (
          <span class="readiness" data-ready={ready}>
            {ready ? "Ready" : "Planning"}
          </span>
        )}
      </small>
    </span>
  );
}
