import "./investigator.css";
import { openSheet, Sheet, sheetToggle } from "../../../shell/table/frame/Sheet";
import { seatColour } from "../../../shell/ui/Emblem";
import { useCuts } from "../fitting";
import { boardOf, nameOf, seatInFocus, type Table, type TableProps } from "../lookups";
import { Burdens, HoldingNames, Holdings } from "./Holdings";
import { Likeness } from "./Likeness";
import { Tracks } from "./Tracks";

type Props = TableProps & { seat: number };

export const sheetOf = (seat: number) => `investigator-${seat}`;

/** An investigator's face, in a ring of their colour. */
export function Medallion({ table, seat }: Props) {
  const { id, fate } = boardOf(table, seat);
  return (
    <span class="medallion" style={seatColour(seat)} data-board={id} data-out={fate !== null}>
      <Likeness table={table} thing={id} />
    </span>
  );
}

function Player({ table, seat }: Props) {
  const { players, seats } = table.state;
  const note = seats.includes(seat) ? "you" : players[seat]?.bot && "bot";
  return (
    <small class="played-by">
      <bdi>{table.name(seat)}</bdi>
      {note && ` · ${note}`}
    </small>
  );
}

/** The tracks, or what became of one who has fallen. */
export function Condition({ table, seat, inFull }: Props & { inFull?: boolean }) {
  const board = boardOf(table, seat);
  if (!board.fate) return <Tracks table={table} board={board} inFull={inFull} />;
  return <span class="fate">{board.fate === "mad" ? "Consumed by madness" : "Killed"}</span>;
}

/** An investigator at a glance. It opens their board. */
function Plate({ table, seat, namesCards }: Props & { namesCards: boolean }) {
  const { id, fate } = boardOf(table, seat);
  return (
    <button
      type="button"
      class="plate"
      style={seatColour(seat)}
      data-focus={seat === seatInFocus(table)}
      data-thing={`board:${id}`}
      data-no-skip
      {...sheetToggle(sheetOf(seat))}
    >
      <Medallion table={table} seat={seat} />
      <span class="plate-name">
        <b>{nameOf(table, id)}</b>
        <span>
          <Player table={table} seat={seat} /> <Burdens table={table} seat={seat} />
        </span>
      </span>
      <Condition table={table} seat={seat} />
      {namesCards && !fate && <HoldingNames table={table} seat={seat} />}
    </button>
  );
}

/** Whatever changes the height of the plates. */
const outlineOf = (table: Table) =>
  JSON.stringify([
    seatInFocus(table),
    table.view.tokens.map(({ carrier }) => carrier).filter((seat) => seat !== null),
    table.view.investigators.map((one) => [one.cards, one.skills, one.fire, one.bonus_dice]),
  ]);

/** The team beside the map. Short of room, it names one investigator's cards, or nobody's. */
export function Party({ table }: TableProps) {
  const { box, cuts } = useCuts<HTMLElement>(3, outlineOf(table));
  return (
    <section ref={box} class="party follows-theme" aria-label="Team" data-cuts={cuts}>
      {table.view.investigators.map(({ id }, seat) => (
        <Plate
          key={id}
          table={table}
          seat={seat}
          namesCards={cuts === 0 || (cuts === 1 && seat === seatInFocus(table))}
        />
      ))}
    </section>
  );
}

export function InvestigatorBoard({ table, seat }: Props) {
  const { id, fate } = boardOf(table, seat);
  return (
    <div class="investigator-board" style={seatColour(seat)}>
      <div class="banner stays-dark" style={seatColour(seat)} data-board={id}>
        <Likeness table={table} thing={id} crop="wide" />
        <p>
          <b class="story-title">{nameOf(table, id)}</b>
          <small>{table.components.investigators[id]?.title}</small>
          <span>
            <Player table={table} seat={seat} /> <Burdens table={table} seat={seat} />
          </span>
        </p>
      </div>
      <Condition table={table} seat={seat} inFull />
      {!fate && <Holdings table={table} seat={seat} />}
    </div>
  );
}

export function TeamSheets({ table }: TableProps) {
  const { investigators } = table.view;
  const open = openSheet.value;
  return (
    <>
      <Sheet name="team" title="The team">
        {open === "team" && (
          <div class="plates">
            {investigators.map(({ id }, seat) => (
              <Plate key={id} table={table} seat={seat} namesCards />
            ))}
          </div>
        )}
      </Sheet>
      {investigators.map(({ id }, seat) => (
        <Sheet key={id} name={sheetOf(seat)} title={nameOf(table, id)}>
          {open === sheetOf(seat) && <InvestigatorBoard table={table} seat={seat} />}
        </Sheet>
      ))}
    </>
  );
}
