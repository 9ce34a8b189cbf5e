import "./board.css";
import type { GameEvent, View } from "../../generated/cthulhu-dice";
import { Cthulhu } from "../../shell/art/Cthulhu";
import { SeatNote } from "../../shell/table/board/SeatNote";
import { touch } from "../../shell/table/board/touch";
import type { Table } from "../../shell/table/model/table";
import { range } from "../../shell/text";
import { seatColour } from "../../shell/ui/Emblem";
import { toss } from "./animate";
import { Die } from "./Die";
import { Figure } from "./Figure";
import { FACES } from "./faces";
import { Legend } from "./Legend";
import { Sigil } from "./Sigil";

export type DiceTable = Table<View, GameEvent>;

/** Where a cultist stands on the unit circle: clockwise, from one's own at the bottom. */
function place({ view, state }: DiceTable, cultist: number) {
  const angle = ((cultist - (state.seats[0] ?? 0)) * 2 * Math.PI) / view.cultists.length;
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}

export function Board({ table }: { table: DiceTable }) {
  const { view, event } = table;
  return (
    <div class="dice">
      <Goal table={table} />
      <div class="circle">
        <svg class="sigil" viewBox="-200 -200 400 400" aria-hidden="true">
          <Sigil />
        </svg>
        <Curse table={table} />
        <div class="altar">
          <div class="idol" data-stirs={event?.type === "sanity-moved" && event.target === null}>
            <svg viewBox="-330 -70 1172 620" aria-hidden="true">
              <Cthulhu whole />
            </svg>
            <span class="unseen">Cthulhu has</span>
            <Stones pile="cthulhu" count={view.cthulhu} />
          </div>
          <DieButton table={table} />
        </div>
        {view.cultists.map((cultist, number) => (
          <Cultist key={number} table={table} number={number} {...cultist} />
        ))}
      </div>
      <Legend table={table} />
    </div>
  );
}

function Goal({ table: { view, state } }: { table: DiceTable }) {
  const own = view.cultists.filter(({ seat }) => seat === state.seat);
  const mad = !state.result && own.length > 0 && own.every(({ sanity }) => sanity === 0);
  return (
    <p class="goal">
      {mad ? (
        <>
          You are mad. Roll an Elder Sign to regain <i class="stone" /> Sanity and still win.
        </>
      ) : (
        <>
          Keep your <i class="stone" /> Sanity: at 0 you are mad. The last one sane wins.
        </>
      )}
    </p>
  );
}

function Stones({ pile, count }: { pile: number | "cthulhu"; count: number }) {
  return (
    <span class="pile" data-pile={pile}>
      <span class="stones" style={{ "--count": count }}>
        {range(count).map((stone) => (
          <i key={stone} class="stone" />
        ))}
      </span>
      <b>{count}</b> <span class="unseen">Sanity</span>
    </span>
  );
}

interface CultistProps {
  table: DiceTable;
  number: number;
  seat: number;
  sanity: number;
}

function Cultist({ table, number, seat, sanity }: CultistProps) {
  const { view, state } = table;
  const { x, y } = place(table, number);
  const rivals = view.cultists.length > state.players.length;
  const rank = rivals && "I".repeat(1 + Math.floor(number / state.players.length));
  const part = { [view.caster]: "Caster", [view.victim ?? -1]: "Victim" }[number];
  const role = state.result ? state.result.winners.includes(seat) && "Winner" : part;
  const key = `curse:${number}`;
  return (
    <button
      type="button"
      class="cultist"
      style={{ ...seatColour(seat), "--x": x, "--y": y }}
      data-mad={sanity === 0}
      data-role={role || undefined}
      {...touch(table, key)}
    >
      <span class="cultist-portrait">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <Figure mad={sanity === 0} />
        </svg>
      </span>
      {table.move(key) ? (
        <span class="ribbon">Curse</span>
      ) : (
        role && <span class="ribbon outlined">{role}</span>
      )}
      <span class="plate">
        <span class="plate-name">
          <bdi>{table.name(seat)}</bdi> {rank && <span>{rank}</span>}{" "}
          <SeatNote state={state} seat={seat} />
        </span>
        {sanity > 0 ? (
          <Stones pile={number} count={sanity} />
        ) : (
          <span class="pile madness" data-pile={number}>
            Mad
          </span>
        )}
      </span>
    </button>
  );
}

/** A line from the Caster to the Victim, through the die. */
function Curse({ table }: { table: DiceTable }) {
  const { caster, victim } = table.view;
  if (victim === null || table.state.result) return null;
  const [from, to] = [place(table, caster), place(table, victim)];
  return (
    <svg class="curse" viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden="true">
      <path d={`M${from.x} ${from.y}Q0 0 ${to.x} ${to.y}`} />
    </svg>
  );
}

function DieButton({ table }: { table: DiceTable }) {
  const { die, last_roll: last } = table.view;
  const { face = last ?? "cthulhu", from, left = 0 } = toss.value ?? {};
  const start = from === undefined ? { x: 0, y: 0 } : place(table, from);
  const bounce = Math.abs(Math.sin(left * 3 * Math.PI)) * left;
  const flight = {
    translate: `${start.x * left ** 3 * 170}% ${start.y * left ** 3 * 150 - bounce * 16}%`,
    scale: String(1 + bounce * 0.35),
  };
  const result = last && !toss.value ? FACES[last].name : "";
  const asked = table.move("roll");
  const label = result && table.view.victim === null ? `Last: ${result}` : result;
  return (
    <button
      type="button"
      class="die"
      aria-label={`Roll the die. ${label}`}
      {...touch(table, "roll")}
    >
      <svg viewBox="-170 -170 340 340" style={flight} aria-hidden="true">
        <Die faces={die} up={face} spin={left ** 2 * (from === undefined ? 200 : 900)} />
      </svg>
      <span class={asked ? "ribbon" : "die-result"}>{asked ? "Roll" : label}</span>
    </button>
  );
}
