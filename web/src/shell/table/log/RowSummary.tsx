import "./rows.css";
import { untracked } from "@preact/signals";
import type { Mark } from "../../../generated/api";
import { capitalise } from "../../text";
import { Emblem } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { markLabel, type Row, signed } from "./rows";

/** A face stays the same for a whole game, so it need not follow the view. */
export function Face({ table, who }: { table: Table; who: string }) {
  const drawn = untracked(() => {
    const face = table.game.log.face;
    return who && (face ? face(who, table) : <Emblem seat={Number(who)} />);
  });
  return (
    <span class="log-face" aria-hidden="true">
      {drawn || null}
    </span>
  );
}

function Result({ table, mark, whose }: { table: Table; mark: Mark; whose?: string }) {
  const [drawing, tone] = table.game.log.marks[mark.symbol] ?? [];
  const falls = (mark.amount ?? 0) < 0;
  const word = table.game.log.words?.[mark.symbol]?.(Math.abs(mark.amount ?? 1));
  const label = markLabel(mark);
  return (
    <span
      class="log-mark"
      role="img"
      aria-label={label}
      title={label}
      data-tone={tone && ((tone === "good") !== falls ? "good" : "bad")}
    >
      {whose && <Face table={table} who={whose} />}
      {typeof drawing === "string" ? <Icon of={drawing} /> : drawing}
      {mark.text && <span>{capitalise(mark.text)}</span>}
      {mark.amount != null && <b>{signed(mark.amount)}</b>}
      {word && !mark.text && <span>{word}</span>}
    </span>
  );
}

interface Props {
  table: Table;
  row: Row;
  /** Whose turn the heading above says it is. Their name is then not shown again. */
  turnOf?: string;
}

/** A row's dice and marks. */
export function Results({ table, row: { who, dice, marks }, turnOf }: Props) {
  return (
    <span class="log-results">
      {dice.length > 0 && (
        <span
          class="log-dice"
          role="img"
          aria-label={`Dice: ${dice.map((die) => die.name).join(", ")}`}
        >
          {dice.map((die) => table.game.log.die?.(die))}
        </span>
      )}
      {marks.map((mark, at) => (
        <Result
          key={at}
          table={table}
          mark={mark}
          whose={mark.who === who || mark.who === turnOf ? undefined : mark.who}
        />
      ))}
    </span>
  );
}

/** An action in one line: who, what, the dice and the result. */
export function RowSummary({ table, row, turnOf }: Props) {
  const { who, name, title } = row;
  const named = name !== "" && who !== turnOf;
  return (
    <span class="log-summary">
      <Face table={table} who={who} />
      <span class="log-gist">
        <span class="log-title">
          {name && <bdi class={named ? undefined : "unseen"}>{name}</bdi>}{" "}
          {named ? title : capitalise(title)}
        </span>{" "}
        <Results table={table} row={row} turnOf={turnOf} />
      </span>
    </span>
  );
}
