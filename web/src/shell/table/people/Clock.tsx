import hourglass from "~icons/game-icons/hourglass";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { timeLeft, useSecondsUntil } from "./time";

const NEARLY_OUT = 10;

/** My own clock, or else the one that runs out first. It stays full until its question shows. */
export function Clock({ table }: { table: Table }) {
  const lastUpdate = table.lastUpdate.value;
  if (!lastUpdate) return null;
  const { waiting, seats, clock } = lastUpdate.table;
  const timed = waiting.filter(({ seconds_left }) => typeof seconds_left === "number");
  const mine = timed.filter(({ seat }) => seats.includes(seat));
  const left = (mine.length ? mine : timed).map(({ seconds_left }) => seconds_left ?? 0);
  if (!left.length) return null;
  return <Countdown ends={lastUpdate.at + 1000 * Math.min(...left)} full={clock} />;
}

function Countdown({ ends, full }: { ends: number; full: number }) {
  const left = Math.min(useSecondsUntil(ends) ?? 0, full);
  return (
    <span class="turn-clock" role="timer" aria-label="Time left" data-late={left <= NEARLY_OUT}>
      <Icon of={hourglass} />
      {timeLeft(left)}
    </span>
  );
}
