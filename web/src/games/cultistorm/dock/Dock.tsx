import "./dock.css";
import { useEffect } from "preact/hooks";
import { dialogIsOpen } from "../../../shell/focus";
import type { SeatProps, Table } from "../lookups";
import { pickedCard, planningSeat, putCardDown } from "../planning";
import { Actions } from "./Actions";
import { Fights } from "./Fights";
import { Hand } from "./Hand";
import { Idle } from "./Idle";
import { Options } from "./Options";
import { Planner } from "./Planner";
import { Pool } from "./Pool";
import { Refill } from "./Refill";
import { Shortcuts } from "./Shortcuts";

export interface DockProps extends SeatProps {
  /** There is room for the pool and the actions, and the team is in view. */
  wide: boolean;
  /** The town is on a television. */
  townless: boolean;
}

const PANELS = { plan: Planner, refill: Refill, fight: Fights, options: Options, idle: Idle };

function panelFor(table: Table): keyof typeof PANELS {
  const { prompt } = table;
  const kind = prompt?.kind ?? "act";
  if (kind === "act") return planningSeat(table) === undefined ? "idle" : "plan";
  if (!prompt?.moves.length) return "idle";
  if (kind === "refill") return "refill";
  return kind === "fight" && table.move("stand-down") ? "fight" : "options";
}

/** The hand and the choices of the seat on screen. */
export function Dock(props: DockProps) {
  const { table, seat, wide } = props;
  const panel = panelFor(table);
  const Panel = PANELS[panel];
  const holding = pickedCard(table) !== undefined;
  useEffect(() => {
    if (!holding) return;
    const hear = ({ key }: KeyboardEvent) => key === "Escape" && !dialogIsOpen() && putCardDown();
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [holding]);
  return (
    <div class="dock follows-theme" data-panel={panel}>
      {wide && <Pool table={table} />}
      {wide && <Actions table={table} />}
      <Hand table={table} seat={seat} wide={wide} />
      <section
        key={seat}
        class="action-panel"
        aria-label="Your plan"
        data-asked={table.prompt && !table.prompt.optional}
      >
        <Panel {...props} />
        {!wide && !(holding && panel === "plan") && <Shortcuts {...props} />}
      </section>
    </div>
  );
}
