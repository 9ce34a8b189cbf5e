import laurels from "~icons/game-icons/laurel-crown";
import type { Credit } from "../../../generated/api";
import { Emblem, seatColour } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";

/** Who did what. Whoever did the most of something has it in bold. */
export function Credits({ table }: { table: Table }) {
  const credits = table.state.result?.credits ?? [];
  return (
    <ul class="result-credits" aria-label="Who did what">
      {credits.map((credit) => (
        <Part key={credit.seat} table={table} {...credit} />
      ))}
    </ul>
  );
}

function Part({ table, seat, notes, feats }: Credit & { table: Table }) {
  const [name, role] = [table.name(seat), table.role(seat)];
  const { cooperative, result } = table.state;
  return (
    <li style={seatColour(seat)}>
      <div class="credit-face">
        {table.game.story?.portrait(table, seat) ?? <Emblem seat={seat} />}
      </div>
      <div>
        <p class="credit-name">
          <bdi>{role}</bdi>
          {role !== name && <bdi class="muted">{name}</bdi>}
          {!cooperative && result?.winners.includes(seat) && <Icon of={laurels} label="Winner" />}
        </p>
        {notes.length > 0 && <p class="credit-notes">{notes.join(" · ")}</p>}
        <p class="credit-feats">
          {feats.map(({ kind, count, label, most }) => {
            const Weight = most ? "strong" : "span";
            return (
              <Weight key={kind}>
                {count} {label}{" "}
              </Weight>
            );
          })}
        </p>
      </div>
    </li>
  );
}
