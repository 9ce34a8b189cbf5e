import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import candle from "~icons/game-icons/candle-light";
import type { Hint } from "../../generated/api";
import { useShortcut } from "../focus";
import { useHighlight } from "../table/board/highlight";
import type { Table } from "../table/model/table";
import { Icon } from "../ui/Icon";
import { showTooltip } from "../ui/Tooltip";
import { fetchAdvice } from "./requests";

const hintedSituation = signal<string>();

/** A hint lasts until the question or the player's own plan changes. */
const situation = ({ prompt, drafts, state }: Table) =>
  prompt?.moves.length && state.aids.hints
    ? [state.code, prompt.id, ...drafts.keys(prompt.seat)].join(" ")
    : undefined;

const wantsHint = (table: Table) =>
  hintedSituation.value !== undefined && hintedSituation.value === situation(table);

export function HintButton({ table }: { table: Table }) {
  const now = situation(table);
  const toggle = () => {
    hintedSituation.value = wantsHint(table) ? undefined : situation(table);
  };
  useShortcut("h", toggle);
  return (
    <button
      type="button"
      class="tool hint-tool"
      aria-disabled={!now}
      aria-expanded={wantsHint(table)}
      aria-keyshortcuts="H"
      onClick={({ currentTarget }) =>
        now ? toggle() : showTooltip(currentTarget, "You have no move to make now.")
      }
    >
      <Icon of={candle} />
      <span>Hint</span>
    </button>
  );
}

/** The live region is always rendered, so that a screen reader announces a new hint. */
export function Suggestion({ table }: { table: Table }) {
  return (
    <div aria-live="polite">
      {wantsHint(table) && <HintText key={hintedSituation.value} table={table} />}
    </div>
  );
}

function HintText({ table }: { table: Table }) {
  const [hint, setHint] = useState<Hint>();
  const [message, setMessage] = useState("The expert is thinking…");
  useEffect(() => {
    let wanted = true;
    function whileBusy(message: string) {
      setMessage(message);
      return wanted;
    }
    const route = `/hint?seat=${table.state.seat}`;
    fetchAdvice<Hint>(table.code, route, { asPlayer: table.asPlayer, whileBusy }).then(
      setHint,
      ({ message }: Error) => setMessage(message),
    );
    return () => {
      wanted = false;
    };
  }, []);
  useEffect(() => {
    table.hinted.value = hint?.command ? { prompt: hint.prompt, command: hint.command } : undefined;
    return () => {
      table.hinted.value = undefined;
    };
  }, [hint]);
  useHighlight(table, hint && { key: hint.command?.key ?? hint.move });
  const action = hint && actionFor(table, hint);
  return (
    <section class="suggestion" aria-label="Hint">
      <p>
        {hint && <b>{hint.label}</b>}
        {hint?.reason ?? message}
      </p>
      {action && (
        <button type="button" class="button small" onClick={action.run}>
          {action.label}
        </button>
      )}
      <button
        type="button"
        class="dismiss"
        aria-label="Put the hint away"
        onClick={() => (hintedSituation.value = undefined)}
      />
    </section>
  );
}

/** The button that follows a hint. A hint assumes the player's drafts, so they are played first. */
function actionFor(table: Table, { move, command, after_drafts }: Hint) {
  const { drafts, prompt } = table;
  if (!prompt) return;
  const plan = after_drafts ? drafts.of(prompt.seat) : undefined;
  if (plan?.next.some(({ key }) => key === move)) {
    return { label: "Draft it", run: () => drafts.change(plan.seat, (keys) => [...keys, move]) };
  }
  if (plan?.moves.length) {
    return { label: "Commit and do it", run: () => drafts.commit(plan.seat, move) };
  }
  const key = command?.key ?? move;
  return table.move(key) && { label: "Do it", run: () => table.play(key) };
}
