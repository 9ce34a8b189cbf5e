import "./review.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import chart from "~icons/game-icons/chart";
import type { Ledger, Moment, Review, TableView, TurningPoint } from "../../generated/api";
import { api, tableRoute } from "../api";
import { useLoaded } from "../loading";
import { DialogButton } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { Plots } from "./Plots";
import { percent } from "./requests";

interface Props {
  table: TableView;
  /** What has happened at the table since. The review covers the page, so it shows this too. */
  news: ComponentChildren;
  /** Names the game, as a query string. */
  query: string;
  names: string[];
  /** Shows a frame of the replay. */
  jump(frame: number): void;
}

/** A replay's button for the review, if the table's host allows one. */
export function ReviewButton(props: Props) {
  const linked = location.hash === "#review";
  if (!props.table.aids.review && !linked) return null;
  return (
    <DialogButton icon={chart} label="Review" kind="wide review" startsOpen={linked}>
      {(close) => (
        <>
          {props.news}{" "}
          <ReviewBody
            {...props}
            jump={(frame) => {
              close();
              props.jump(frame);
            }}
          />
        </>
      )}
    </DialogButton>
  );
}

function ReviewBody({ table: { code }, query, names, jump }: Props) {
  const { value, error } = useLoaded(() => api<Review>(`${tableRoute(code)}/review${query}`));
  if (!value) return <p role="status">{error ?? "The expert is going over the game…"}</p>;
  const { measure, method, ledgers = [] } = value.chart;
  return (
    <>
      <div>
        <h3>{measure}</h3>
        <p class="muted">{method}</p>
      </div>
      <Timeline review={value} jump={jump} />
      <h3>Turning points</h3>
      {value.turning_points.length === 0 && <p class="muted">No one moment changed much.</p>}
      <ol class="turning-points">
        {value.turning_points.map((point, place) => (
          <TurningPointRow
            key={point.moment}
            review={value}
            point={point}
            place={place}
            jump={jump}
          />
        ))}
      </ol>
      {ledgers.length > 0 && <h3>What was said, and the truth</h3>}
      {ledgers.map((ledger) => (
        <Claims key={ledger.title} ledger={ledger} names={names} jump={jump} />
      ))}
    </>
  );
}

type ReviewProps = { review: Review } & Pick<Props, "jump">;

/** The chart, with a slider that reads it out moment by moment. */
function Timeline({ review, jump }: ReviewProps) {
  const { moments, curves } = review.chart;
  const [at, setAt] = useState(review.turning_points[0]?.moment ?? 0);
  const { label, story, chances, frame } = moments[at] as Moment;
  const reading = curves.map(({ name }, place) => `${name} ${percent(chances[place] ?? 0)}`);
  return (
    <div class="course">
      <Plots review={review} at={at} onPoint={setAt} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${label}: ${reading.join("; ")}. ${story}`}
        max={moments.length - 1}
        value={at}
        onInput={({ currentTarget }) => setAt(currentTarget.valueAsNumber)}
      />
      <div class="course-reading">
        <button type="button" class="button small" onClick={() => jump(frame)}>
          See the table
        </button>
        <b>{label}.</b> {story}
      </div>
    </div>
  );
}

function TurningPointRow({
  review,
  point,
  place,
  jump,
}: ReviewProps & { point: TurningPoint; place: number }) {
  const { moments, curves } = review.chart;
  const [before, after] = moments.slice(point.moment - 1) as [Moment, Moment];
  const [was, is] = [before, after].map(({ chances }) => chances[point.curve]) as [number, number];
  return (
    <li>
      <span class="point">{place + 1}</span>
      <p>
        <b>
          {after.label}. <bdi>{curves[point.curve]?.name}</bdi>: {is > was ? "up" : "down"} from{" "}
          {percent(was)} to {percent(is)}.
        </b>{" "}
        {after.story}
      </p>
      <button
        type="button"
        class="button small"
        aria-label={`Replay turning point ${place + 1}`}
        onClick={() => jump(before.frame)}
      >
        Replay
      </button>
    </li>
  );
}

function Claims({ ledger, names, jump }: { ledger: Ledger } & Pick<Props, "names" | "jump">) {
  return (
    <table class="claims">
      <caption class="eyebrow">{ledger.title}</caption>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Said</th>
          <th scope="col">Truth</th>
        </tr>
      </thead>
      <tbody>
        {ledger.entries.map(({ frame, seat, said, truth, honest }) => (
          <tr key={frame} data-lie={honest === false}>
            <th scope="row">
              <button type="button" title="See it in the replay" onClick={() => jump(frame)}>
                <Emblem seat={seat} /> <bdi>{names[seat]}</bdi>
              </button>
            </th>
            <td>
              {said} {honest === false && <span class="tag">Lie</span>}
            </td>
            <td>{truth}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
