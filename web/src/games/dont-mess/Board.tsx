import "./board.css";
import candle from "~icons/game-icons/candle-light";
import { ELDER_SIGN } from "../../shell/art/glyphs";
import { count, range } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { ClaimForm } from "./ClaimForm";
import { ClaimHistory } from "./ClaimHistory";
import { Peek } from "./Peek";
import { PlayerArea } from "./PlayerArea";
import { CARDS, InvestigationCard, type MessTable, rowOf } from "./pieces";

/** By player count: each place's row and column on the grid, clockwise from one's own. */
const PLACES: Record<number, string> = {
  4: "3/3 2/1 1/3 2/5",
  5: "3/3 2/1 1/2 1/4 2/5",
  6: "3/3 2/1 1/1 1/3 1/5 2/5",
  7: "3/3 3/1 2/1 1/2 1/4 2/5 3/5",
  8: "3/3 3/1 2/1 1/1 1/3 1/5 2/5 3/5",
};

export function Board({ table }: { table: MessTable }) {
  const { view, state } = table;
  const players = view.players.length;
  const places = PLACES[players]?.split(" ") ?? [];
  const first = state.seats[0] ?? 0;
  return (
    <div class="mess">
      <p class="goal">Investigators must turn up all {players} Signs in time, and never Cthulhu.</p>
      <div class="seating" style={{ "--players": players, "--half": Math.ceil(players / 2) }}>
        <Progress table={table} />
        {places.map((place, step) => (
          <PlayerArea key={place} table={table} seat={(first + step) % players} place={place} />
        ))}
      </div>
      {state.seat !== null && !state.result && (
        <div class="tray follows-theme">
          <Peek key={state.seat} table={table} seat={state.seat} />
          <Declaration key={table.prompt?.id} table={table} seat={state.seat} />
        </div>
      )}
      <Spotlight table={table} />
    </div>
  );
}

function Progress({ table }: { table: MessTable }) {
  const { players, rounds, last_round, signs_found, actions_left } = table.view;
  return (
    <section class="progress" aria-label="Progress">
      <div>
        <h2 class="eyebrow">
          Elder Signs: {signs_found} of {players.length}
        </h2>
        <p class="signs">
          {range(players.length).map((sign) => (
            <span key={sign} data-found={sign < signs_found}>
              <Icon of={ELDER_SIGN} />
            </span>
          ))}
        </p>
      </div>
      <div>
        <h2 class="eyebrow">
          Round {rounds.length} of {last_round} · {count(actions_left, "pick")} left
        </h2>
        <p class="candles">
          {range(players.length).map((pick) => (
            <Icon key={pick} of={candle} class={pick < actions_left ? "" : "spent"} />
          ))}
        </p>
      </div>
      <ClaimHistory table={table} />
    </section>
  );
}

function Declaration({ table, seat }: { table: MessTable; seat: number }) {
  if (table.prompt?.kind !== "declare") return null;
  return (
    <ClaimForm
      verb="declare"
      size={rowOf(table.view, seat).cards.length}
      offered={table.prompt.moves}
      whyNot={(key) => table.prompt?.barred[key]}
      onSay={(key) => table.play(key)}
    />
  );
}

/** An overlay for a new round, or a revealed Elder Sign or Cthulhu. */
function Spotlight({ table }: { table: MessTable }) {
  const { event, view } = table;
  if (event?.type === "round-began") {
    return (
      <div class="spotlight" aria-hidden="true">
        <strong>
          {event.round === view.last_round ? "The last round" : `Round ${event.round}`}
        </strong>
        {event.hand_size} cards each
      </div>
    );
  }
  if (event?.type !== "revealed" || event.card === "futile") return null;
  if (rowOf(view, event.owner).cards[event.place] === null) return null;
  return (
    <div class="spotlight" aria-hidden="true">
      <InvestigationCard kind={event.card} />
      <span>
        {CARDS[event.card]}, in <bdi>{table.name(event.owner)}</bdi>’s row
      </span>
    </div>
  );
}
