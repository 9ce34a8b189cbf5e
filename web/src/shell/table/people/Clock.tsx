import hourglass from "~icons/game-icons/hourglass";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { timeLeft, useSecondsUntil } from "./time";

const NEARLY_OUT = 10;

/** My own clock, or else the one that runs out first. It does not wait for animations. */
export function Clock({ table }: { table: Table }) {
  const lastUpdate = table.lastUpdate.value;
  if (!lastUpdate) return null;
  const { waiting, seats } = lastUpdate.table;
  const timed = waiting.filter(({ seconds_left }) => typeof seconds_left === "number");
  const mine = timed.filter(({ seat }) => seats.includes(seat));
  const left = (mine.length ? mine : timed).map(({ seconds_left }) => seconds_left ?? 0);
  return left.length ? <Countdown ends={lastUpdate.at + 1000 * Math.min(...left)} /> : null;
}

function Countdown({ ends }: { ends: number }) {
  const left = useSecondsUntil(ends) ?? 0;
  return (
    <span class="turn-clock" role="timer" aria-label="Time left" data-late={left <= NEARLY_OUT}>
      <Icon of={hourglass} />
      {timeLeft(left)}
    </span>
  );
}
