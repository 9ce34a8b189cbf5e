import type { Move, OpenPrompt } from "../../../generated/api";
import { argumentOf, touch, verbOf } from "../../../shell/table/board/touch";
import { sheetToggle } from "../../../shell/table/frame/Sheet";
import { count } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { Likeness } from "../boards/Likeness";
import { cardOf, iconOf, keyOf, nameOf, spaceOf, type TableProps } from "../lookups";
import { destination, hovered, routes, runAlong } from "../routes";
import { DiceCount } from "../symbols";
import { RunHint } from "./Actions";
import type { DockProps } from "./Dock";
import { Hits } from "./Hits";

/** The moves that carry on without choosing anything. */
const DEFAULT_MOVES = ["roll", "stop", "go", "continue", "end-trade", "hit-all"];
/** A choice with more letters than this gets a row to itself on a phone. */
const SHORT_LABEL = 45;

function Picture({ table, move }: TableProps & { move: Move }) {
  const thing = argumentOf(move);
  if (thing in table.components.cards) return <Icon of={iconOf(cardOf(table, thing))} />;
  if (!keyOf(table, thing)) return null;
  return (
    <span class="miniature">
      <Likeness table={table} thing={thing} />
    </span>
  );
}

/** A fight can list many attackers, so their dice are drawn and not spelled out. */
function OptionLabel({ table, move }: TableProps & { move: Move }) {
  const attacker =
    verbOf(move) === "face" && table.view.enemies.find(({ id }) => id === argumentOf(move));
  if (!attacker) {
    // Each further target would repeat what the buttons for all and for none already say.
    const preview = verbOf(move) !== "hit" && move.preview?.text;
    return (
      <span>
        {move.label}
        {preview && <small class="option-preview">{preview}</small>}
      </span>
    );
  }
  return (
    <span>
      Face {nameOf(table, attacker.id)}
      <small class="attack-dice">
        <DiceCount dice={[attacker.black_dice, attacker.green_dice]} />
      </small>
    </span>
  );
}

/** The choices of the open question. The last `withheld` are behind a button, for want of room. */
export function Options({ table, hasMap, withheld }: DockProps & { withheld: number }) {
  const { moves, kind, question } = table.prompt as OpenPrompt;
  const listed = moves.filter((move) => verbOf(move) !== "run");
  // A change of symbols that helps is listed before `stop`.
  const firstIsUsual = moves.length === 1 || kind === "convert-symbols";
  const usual = moves.find(({ key }) => firstIsUsual || DEFAULT_MOVES.includes(key));
  const spared = listed.filter((move) => DEFAULT_MOVES.includes(move.key));
  const others = listed.filter((move) => !spared.includes(move));
  const hidden = others.slice(Math.max(0, others.length - withheld));
  const shown = listed.filter((move) => !hidden.includes(move));
  const onward = routes(table).get(destination.value ?? "");
  const button = (move: Move) => (
    <button
      key={move.key}
      type="button"
      class="option"
      data-onward={!onward && move === usual && move.key !== "go"}
      data-long={verbOf(move) !== "face" && move.label.length > SHORT_LABEL}
      {...touch(table, move.key)}
      onMouseEnter={() => (hovered.value = argumentOf(move))}
      onMouseLeave={() => (hovered.value = undefined)}
    >
      <Picture table={table} move={move} />
      <OptionLabel table={table} move={move} />
    </button>
  );
  return (
    <>
      <div class="options">
        {onward && (
          <button type="button" class="option" data-onward onClick={() => runAlong(table, onward)}>
            Run on to {spaceOf(table, destination.value ?? "")?.name}
          </button>
        )}
        {!hasMap && listed.length < moves.length && (
          <button type="button" class="option" {...sheetToggle("run")}>
            Choose a space
          </button>
        )}
        {kind === "split-hits" ? <Hits table={table} moves={shown} /> : shown.map(button)}
        {hidden.length > 0 && (
          <button type="button" class="option more" onClick={() => table.offer(question, listed)}>
            All {count(listed.length, "choice")}…
          </button>
        )}
      </div>
      <RunHint table={table} hasMap={hasMap} />
    </>
  );
}
