import type { Move } from "../../../generated/api";
import { Illustration } from "../../../shell/art/Illustration";
import { textOf } from "../../../shell/cards/RulesText";
import { argumentOf, touch, verbOf } from "../../../shell/table/board/touch";
import { cardOf, type SeatProps, seatOf, type TableProps } from "../lookups";
import { draftsOf } from "../planning";
import { type GameSymbol, Portrait, SYMBOLS, SymbolIcon } from "../symbols";
import { Chip } from "../team/Chip";
import { EnemyArt } from "../town/Enemy";
import { Gems } from "../tracks/TerrorCircle";
import { DraftList } from "./DraftList";

/** Answers of up to this many letters stand two to a row. */
const TERSE = 48;

/** Any other question, with a button for each answer. */
export function Options({ table, seat }: SeatProps) {
  const { cause, kind, moves } = table.prompt ?? { kind: "", moves: [] };
  const previews = new Set(moves.map(({ preview }) => preview?.text));
  // What follows from every answer is said once.
  const [common] = previews.size === 1 && moves.length > 1 ? previews : [];
  const wordy = moves.some(
    ({ label, preview }) => (label + (common ? "" : (preview?.text ?? ""))).length > TERSE,
  );
  return (
    <div class="panel-body" data-scrolls>
      {kind === "seal" && (
        <p class="option-preview">
          Sealing takes full sockets, the Gate Seal's holder on the spot, and 1 Insanity for each
          Cultist there. Seal all five Locations to win.
        </p>
      )}
      <div class="options" data-wordy={wordy}>
        {moves.map((move) => (
          <button key={move.key} type="button" class="option" {...touch(table, move.key)}>
            <Mark table={table} move={move} />
            <span>
              <Label table={table} move={move} />
              {!common && move.preview?.text && (
                <small class="option-preview">{move.preview.text}</small>
              )}
            </span>
          </button>
        ))}
      </div>
      {kind === "choose-start" ? (
        <p class="option-preview">
          To seal a Location, fill its sockets with Trophies won from Cultists, and bring its key,
          the Gate Seal.
        </p>
      ) : (
        common && <p class="option-preview">{common}</p>
      )}
      {cause && table.components.cards[cause] && <Chip table={table} card={cause} />}
      {draftsOf(table, seat).length > 0 && (
        <>
          <p class="hint">The rest of your plan is still drafted. Answer, then commit it.</p>
          <DraftList table={table} seat={seat} />
        </>
      )}
    </div>
  );
}

function Label({ table, move }: TableProps & { move: Move }) {
  if (move.key === "pass") return "Not this round";
  if (verbOf(move) !== "activate") return move.label;
  const card = cardOf(table, argumentOf(move));
  return (
    <span class="option-rules">
      <b>{card.name}:</b> {textOf(card).replaceAll("\n", " ")}
    </span>
  );
}

/** The Investigator, slot, symbol or card that an answer is about. */
function Mark({ table, move }: TableProps & { move: Move }) {
  const seat = verbOf(move) === "pick" ? seatOf(table.view, argumentOf(move)) : -1;
  if (seat >= 0) return <Portrait table={table} seat={seat} />;
  const slot =
    ["calm", "look"].includes(verbOf(move)) && table.view.circle[Number(argumentOf(move)) - 1];
  if (slot) return <Gems of={slot} />;
  const last = move.key.split(":").at(-1) as GameSymbol;
  const sign = table.view.locations.find(({ id }) => id === last)?.symbol ?? last;
  if (SYMBOLS.includes(sign)) return <SymbolIcon of={sign} />;
  const card = cardOf(table, argumentOf(move));
  if (card.creed) return <EnemyArt table={table} id={argumentOf(move)} />;
  return card.type ? (
    <span class="thumbnail">
      <Illustration small card={card} />
    </span>
  ) : null;
}
