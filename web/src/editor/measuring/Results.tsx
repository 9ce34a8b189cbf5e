import { useState } from "preact/hooks";
import type { Proportion, Report, ReportPage, ReportTable } from "../../generated/api";
import { job } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import { count } from "../../shell/text";
import { isEqual } from "../draft/tree";
import { download } from "../model/download";
import type { Measurement } from "./measurer";

const percent = (share: number) => `${Math.round(100 * share)}%`;
const range = ({ low, high }: Proportion) => `${Math.round(100 * low)} to ${percent(high)}`;
const winsOf = ({ report }: Measurement) => report.tables[0]?.rows[0] as Proportion;
const tablesOf = ({ tables, findings }: Report) => [
  ...tables.slice(1, 2),
  ...findings,
  ...tables.slice(2),
];

export function Results({ latest, previous }: { latest: Measurement; previous?: Measurement }) {
  const { report } = latest;
  const earlier = previous && tablesOf(previous.report);
  return (
    <section class="stack" aria-label="The report">
      <div class="panel stack measure-summary">
        <div class="measure-wins">
          <Wins title="Now" measurement={latest} />
          {previous && <Wins title="Before" measurement={previous} />}
        </div>
        {previous && <p>{comparison(latest, previous)}</p>}
        <ul class="measure-lead">
          {report.lead.map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
        </ul>
        <p class="muted">{report.sentences.join(" ")} Each range is a 95% interval.</p>
        <Download latest={latest} />
      </div>
      {tablesOf(report).map((table) => (
        <Figures
          key={table.heading}
          table={table}
          meanings={table === report.tables[1] ? report.meanings : undefined}
          before={earlier?.find(({ heading }) => heading === table.heading)}
        />
      ))}
    </section>
  );
}

function Wins({ title, measurement }: { title: string; measurement: Measurement }) {
  const wins = winsOf(measurement);
  return (
    <div>
      <h3 class="eyebrow">{title}</h3>
      <p>
        <strong>{percent(wins.rate)}</strong> won, likely {range(wins)}
      </p>
      <p class="muted">
        {measurement.report.subject} {count(measurement.players, "player")},{" "}
        {count(wins.trials, "game")}.
      </p>
    </div>
  );
}

function comparison(latest: Measurement, previous: Measurement) {
  const [now, before] = [winsOf(latest), winsOf(previous)];
  const setUp = ({ players, options }: Measurement) => JSON.stringify([players, options]);
  const differences = [
    !isEqual(latest.data, previous.data) && "the draft",
    setUp(latest) !== setUp(previous) && "the set-up",
  ].filter(Boolean);
  if (!differences.length) return "Both measured the same draft, with the same set-up.";
  const verdict =
    now.low > before.high
      ? "It is clearly easier now."
      : now.high < before.low
        ? "It is clearly harder now."
        : "The two ranges overlap, so any difference in wins may be chance.";
  return `You changed ${differences.join(" and ")} in between. ${verdict}`;
}

function Download({ latest }: { latest: Measurement }) {
  const [error, setError] = useState("");
  const save = async () => {
    const { report, games } = latest;
    const early = report.games < games ? `Stopped after ${report.games} of ${games} games.` : null;
    try {
      const body = { ...report, stopped: report.stopped ?? early };
      const { html } = await job<ReportPage>("/editor/measure/page", {
        body,
        password: tablePassword.peek(),
      });
      download(new Blob([html], { type: "text/html" }), "report.html");
      setError("");
    } catch (failure) {
      setError((failure as Error).message);
    }
  };
  return (
    <div class="actions">
      <button type="button" class="button small" onClick={save}>
        Download the report
      </button>
      <span role="status" class={error ? "warning" : "muted"}>
        {error || "It also says how often each card acts."}
      </span>
    </div>
  );
}

interface FiguresProps {
  table: ReportTable;
  before?: ReportTable;
  /** Words to show in place of the labels. */
  meanings?: Record<string, string>;
}

function Figures({ table, before, meanings }: FiguresProps) {
  return (
    <table class="measure-figures">
      <caption>
        <h3>{table.heading}</h3>
        {table.note && <p class="muted">{table.note}</p>}
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">What</span>
          </th>
          <th scope="col">{before ? "Now" : "Games"}</th>
          {before && <th scope="col">Before</th>}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => {
          const earlier = before?.rows.find(({ label }) => label === row.label);
          return (
            <tr key={row.label}>
              <th scope="row">
                <bdi>{meanings?.[row.label] ?? row.label}</bdi>{" "}
                <small>
                  {row.hits} of {row.trials}
                  {row.detail && `, ${row.detail}`}
                </small>
                <span class="measure-bar">
                  <i style={{ width: `${100 * row.rate}%` }} />
                  <b style={{ left: `${100 * row.low}%`, right: `${100 - 100 * row.high}%` }} />
                </span>
              </th>
              <Share of={row} />
              {before && <Share of={earlier} />}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const Share = ({ of }: { of?: Proportion }) => (
  <td>
    {of && percent(of.rate)} <small>{of ? range(of) : "not listed"}</small>
  </td>
);
