import rest from "~icons/game-icons/campfire";
import trade from "~icons/game-icons/trade";
import type { Move } from "../../../generated/api";
import * as pictures from "../../../shell/art/pictures";
import { argumentOf, movesOf, touch } from "../../../shell/table/board/touch";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { Icon } from "../../../shell/ui/Icon";
import { Likeness } from "../boards/Likeness";
import { cardOf, episodeOf, iconOf, nameOf, type Table } from "../lookups";
import { stepsOf, touchAny } from "../moves";
import { passenger, routes, stepwise } from "../routes";
import type { DockProps } from "./Dock";

/** An action with more letters than this gets a wider button. */
const SHORT_NAME = 8;

interface Action {
  name: string;
  icon: string;
  moves: Move[];
  /** The key under which the prompt says why it cannot be done. */
  barred: string;
}

function actionsOf(table: Table): Action[] {
  const basic = (name: string, icon: string) => {
    const verb = name.toLowerCase();
    return { name, icon, moves: movesOf(table, verb), barred: verb };
  };
  const printed = episodeOf(table).actions.map((key) => {
    const card = cardOf(table, key);
    const moves = movesOf(table, "action").filter((move) => argumentOf(move) === card.id);
    return { name: card.name, icon: iconOf(card), moves, barred: `action:${card.id}` };
  });
  const use = basic("Use", pictures.cards);
  return [
    basic("Attack", pictures.fist),
    basic("Rest", rest),
    basic("Trade", trade),
    ...printed,
    ...(use.moves.length ? [use] : []),
  ];
}

/** The actions of a turn, each lit or with its reason. */
export function Actions({ table, hasMap }: DockProps) {
  const byStep = {
    title: "Touch a lit space to run there. Press this to choose each step yourself.",
    "aria-pressed": stepwise.value,
    onClick: () => (stepwise.value = !stepwise.value),
  };
  const running = hasMap ? byStep : sheetToggle("run");
  return (
    <>
      <div class="turn-actions">
        <button
          type="button"
          class="action run"
          {...(movesOf(table, "run").length ? running : touch(table, "run"))}
        >
          <Icon of={pictures.run} />
          {stepwise.value ? "Step by step" : "Run"}
        </button>
        {actionsOf(table).map(({ name, icon, moves, barred }) => (
          <button
            key={barred}
            type="button"
            class="action"
            data-long={name.length > SHORT_NAME}
            title={moves
              .map(({ label, preview }) => `${label} ${preview?.text ?? ""}`.trim())
              .join("\n")}
            {...touchAny(table, name, moves, barred)}
          >
            <Icon of={icon} />
            {name}
          </button>
        ))}
        <button type="button" class="action ending" {...touch(table, "end-actions")}>
          <Icon of={pictures.hourglass} />
          End actions
        </button>
      </div>
      <RunHint table={table} hasMap={hasMap} />
    </>
  );
}

/** How to run, and the allies who can be brought along. */
export function RunHint({ table, hasMap }: DockProps) {
  const runs = movesOf(table, "run");
  const allies = new Set(runs.flatMap(({ key }) => stepsOf(key)[0]?.ally ?? []));
  if (!runs.length) return null;
  const orAttack = movesOf(table, "attack").length ? ", or a lit enemy to attack" : "";
  const unsure = [...routes(table).values()].some(({ interrupted }) => interrupted);
  return (
    <div class="run-hint">
      {hasMap && (
        <p>
          {stepwise.value ? "Touch the next space" : `Touch a lit space to run there${orAttack}`}.
          {unsure && (
            <span class="legend">
              {" "}
              <b class="unsure">?</b> means a choice or a roll on the way.
            </span>
          )}
        </p>
      )}
      {allies.size > 0 && (
        <div class="passengers">
          <span aria-hidden="true">
            {passenger.value ? `Bringing ${nameOf(table, passenger.value)}` : "Bring along:"}
          </span>
          {[...allies].map((ally) => (
            <button
              key={ally}
              type="button"
              aria-label={`Bring ${nameOf(table, ally)}`}
              title={nameOf(table, ally)}
              aria-pressed={passenger.value === ally}
              onClick={() => (passenger.value = passenger.value === ally ? undefined : ally)}
            >
              <Likeness table={table} thing={ally} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
