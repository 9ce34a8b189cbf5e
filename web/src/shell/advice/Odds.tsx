import { useEffect, useRef, useState } from "preact/hooks";
import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import type { Figure, Prospect, TableOdds } from "../../generated/api";
import { useShortcut } from "../focus";
import { storedSignal } from "../storage";
import type { Table } from "../table/model/table";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { fetchAdvice, percent } from "./requests";

/** Older answers are kept because the screen lags behind the server during animations. */
const MOST_KEPT = 20;

const odds = storedSignal<"shown" | "hidden">("odds", "hidden");

export const hasOdds = ({ state }: Table) => state.aids.odds && state.status === "playing";
export const wantsOdds = (table: Table) => hasOdds(table) && odds.value === "shown";

function toggle() {
  odds.value = odds.value === "shown" ? "hidden" : "shown";
}

export function OddsButton() {
  useShortcut("o", toggle);
  return (
    <button
      type="button"
      class="tool"
      aria-expanded={odds.value === "shown"}
      aria-keyshortcuts="O"
      onClick={toggle}
    >
      <Icon of={dice} />
      <span>Odds</span>
    </button>
  );
}

/** The odds for the version on screen. Newer ones would reveal a roll that is still animating. */
function useOdds(table: Table) {
  const [answers, setAnswers] = useState<TableOdds[]>([]);
  const [message, setMessage] = useState("Working out the odds…");
  const [answeredVersion, setAnsweredVersion] = useState(-1);
  const pending = useRef({ busy: false, wanted: true });
  const newest = table.lastUpdate.value?.table.version ?? 0;
  useEffect(() => {
    if (pending.current.busy || answeredVersion >= newest) return;
    pending.current.busy = true;
    function whileBusy(message: string) {
      setMessage(message);
      return pending.current.wanted;
    }
    fetchAdvice<TableOdds>(table.code, "/odds", { asPlayer: table.asPlayer, whileBusy })
      .then(
        (answer) => setAnswers((kept) => [...kept.slice(1 - MOST_KEPT), answer]),
        ({ message }: Error) => {
          setAnswers([]);
          setMessage(message);
        },
      )
      .finally(() => {
        pending.current.busy = false;
        setAnsweredVersion(newest);
      });
  }, [newest, answeredVersion]);
  useEffect(() => () => (pending.current.wanted = false), []);
  return { answer: answers.findLast(({ version }) => version <= table.state.version), message };
}

export function Odds({ table }: { table: Table }) {
  const { answer, message } = useOdds(table);
  const stale = answer && (answer.version < table.state.version || table.event !== undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="prospects" aria-label="Odds" aria-busy={stale} tabIndex={0}>
      <h2 class="eyebrow">Odds</h2>
      {answer && (
        <ul>
          {answer.prospects.map((prospect, place) => (
            <Row key={place} prospect={prospect} />
          ))}
        </ul>
      )}
      {answer?.prospects.length === 0 && <p class="muted">No roll is at hand.</p>}
      {answer ? (
        <details>
          <summary>What they assume</summary>
          {answer.assuming}
        </details>
      ) : (
        <p class="muted">{message}</p>
      )}
    </section>
  );
}

const amount = ({ kind, value }: Figure) =>
  kind === "mean" ? Number(value.toFixed(2)) : percent(value);

function Row({ prospect: { subject, figures, seat, move } }: { prospect: Prospect }) {
  const [first] = figures;
  const share = !move && first?.kind === "chance" ? first.value : undefined;
  return (
    <li data-share={share !== undefined} style={{ "--share": share }}>
      <span class="prospect-name">
        {typeof seat === "number" && <Emblem seat={seat} />}
        <bdi>{subject}</bdi>
      </span>
      <span class="figures">
        {figures.map((figure) => (
          <span key={figure.label}>
            <b>{amount(figure)}</b> {figure.label}{" "}
          </span>
        ))}
      </span>
    </li>
  );
}
