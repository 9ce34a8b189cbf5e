import "./measuring.css";
import { useState } from "preact/hooks";
import type { MeasuringChoices } from "../../generated/api";
import { Choices } from "../../shell/forms/Choices";
import { useLoaded } from "../../shell/loading";
import { count } from "../../shell/text";
import type { Draft } from "../draft/draft";
import { isEqual } from "../draft/tree";
import { ask } from "../model/asking";
import { measurerOf, type Settings } from "./measurer";
import { Results } from "./Results";

const SIZES = [
  { value: 20, label: "20", help: "A first look. A win rate may be 20 points out." },
  { value: 100, label: "100", help: "A win rate may be 10 points out." },
  { value: 400, label: "400", help: "A win rate may be 5 points out." },
  { value: 2000, label: "2,000", help: "A win rate may be 2 points out. This takes long." },
];

/** Bots play the draft, and the report says how it went and why. */
export function Measure({ draft }: { draft: Draft }) {
  const data = draft.data.value;
  const [tries, setTries] = useState(0);
  const { value: offered, error: unplayable } = useLoaded(
    () => ask<MeasuringChoices>("measure/choices", data),
    JSON.stringify([tries, data]),
  );
  const measurer = measurerOf(draft);
  const { latest, previous } = measurer.kept.value;
  return (
    <div class="measure">
      <div class="stack measure-controls">
        <h2>Let bots play it</h2>
        {offered && <SetUp draft={draft} offered={offered} />}
        {unplayable && (
          <div role="alert" class="stack">
            <p class="warning">This draft cannot be measured yet.</p>
            <p class="measure-reason">{unplayable}</p>
            <button type="button" class="link" onClick={() => setTries(tries + 1)}>
              Try again
            </button>
          </div>
        )}
        {!offered && !unplayable && <p class="muted">Reading the draft…</p>}
      </div>
      <div class="stack">
        <Progress draft={draft} />
        {latest && !isEqual(latest.data, data) && (
          <p class="measure-notice">
            The draft has changed since this measurement. Measure again to see what that did.
          </p>
        )}
        {latest ? (
          <Results latest={latest} previous={previous} />
        ) : (
          <p class="muted">
            Bots play many games, and you learn how often they win, how far they get and what stops
            them. They are not people, so use them to compare one version with the next.
          </p>
        )}
      </div>
    </div>
  );
}

function SetUp({ draft, offered }: { draft: Draft; offered: MeasuringChoices }) {
  const measurer = measurerOf(draft);
  const [changed, setChanged] = useState<Partial<Settings>>({});
  const wished = { ...measurer.kept.value.latest, ...changed };
  // An edit may have taken away what was chosen.
  const settings: Settings = {
    players: offered.players.find((one) => one === wished.players) ?? offered.usual_players,
    games: wished.games ?? 100,
    options: Object.fromEntries(
      offered.options.map(({ name, choices }) => [
        name,
        choices.find(({ value }) => value === wished.options?.[name])?.value ??
          (offered.suggested[name] as string),
      ]),
    ),
  };
  const choose = (part: Partial<Settings>) => setChanged({ ...settings, ...part });
  const running = Boolean(measurer.progress.value);
  return (
    <>
      <div class="measure-options">
        {offered.options
          .filter(({ choices }) => choices.length > 1)
          .map(({ name, title, choices }) => (
            <label key={name} class="field">
              <span class="eyebrow">{title}</span>
              <select
                onChange={({ currentTarget }) => {
                  const value = choices[currentTarget.selectedIndex]?.value ?? "";
                  choose({ options: { ...settings.options, [name]: value } });
                }}
              >
                {choices.map(({ value, label }) => (
                  <option key={String(value)} selected={value === settings.options[name]}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
      </div>
      <Choices
        title="Players"
        choices={offered.players.map((value) => ({ value, label: String(value) }))}
        value={settings.players}
        onChoose={(players) => choose({ players })}
      />
      <Choices
        title="Games"
        choices={SIZES}
        value={settings.games}
        onChoose={(games) => choose({ games })}
      />
      <button
        type="button"
        class={running ? "button" : "button primary"}
        onClick={() => (running ? measurer.stop() : measurer.start(settings))}
      >
        {running ? "Stop" : `Play ${count(settings.games, "game")}`}
      </button>
    </>
  );
}

function Progress({ draft }: { draft: Draft }) {
  const measurer = measurerOf(draft);
  const [progress, { latest }] = [measurer.progress.value, measurer.kept.value];
  const isPartial = !progress && latest && latest.report.games < latest.games;
  const played = latest && count(latest.report.games, "game");
  return (
    <div class="measure-progress">
      <p role="status">
        {progress && "The bots are playing."}
        {!progress && played && (isPartial ? `Stopped after ${played}.` : `Played ${played}.`)}
      </p>
      {progress && (
        <>
          <progress aria-label="Games played" value={progress.played} max={progress.games} />
          <span>
            {progress.played} of {progress.games}
          </span>
        </>
      )}
      {isPartial && !latest.report.stopped && (
        <button type="button" class="button small" onClick={() => measurer.resume()}>
          Go on to {latest.games}
        </button>
      )}
      {measurer.error.value && (
        <p role="alert" class="warning measure-reason">
          {measurer.error.value}
        </p>
      )}
    </div>
  );
}
