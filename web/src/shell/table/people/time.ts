import { useEffect, useState } from "preact/hooks";
import { count } from "../../text";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** Such a clock is for a game over days. The server runs it even while everyone is away. */
export const isLongClock = (seconds: number) => seconds > HOUR;

/** "4:05", "3 h 20 min" or "2 d 6 h". */
export function timeLeft(seconds: number) {
  const whole = (unit: number, within = Infinity) => Math.floor((seconds % within) / unit);
  const pair = (first: string, rest: number, unit: string) =>
    rest ? `${first} ${rest} ${unit}` : first;
  if (seconds >= DAY) return pair(`${whole(DAY)} d`, whole(HOUR, DAY), "h");
  if (seconds >= HOUR) return pair(`${whole(HOUR)} h`, whole(MINUTE, HOUR), "min");
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** A clock's setting: "0:30", "12 hours" or "3 days". */
export function clockLabel(seconds: number) {
  if (seconds % DAY === 0) return count(seconds / DAY, "day");
  return seconds % HOUR === 0 ? count(seconds / HOUR, "hour") : timeLeft(seconds);
}

/** The whole seconds until a time of `performance.now()`. It redraws as they change. */
export function useSecondsUntil(ends: number | undefined) {
  const left = () => ends && Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  const [, redraw] = useState<number>();
  useEffect(() => {
    if (ends === undefined) return;
    const timer = setInterval(() => redraw(left()), 250);
    return () => clearInterval(timer);
  }, [ends]);
  return left();
}

/** In milliseconds. A shorter absence, such as a reload, is not reported. */
const BRIEF_ABSENCE = 3000;

/** Whether an absence has lasted long enough to report, and a function that dismisses it. */
export function useLongAbsence(absent: boolean) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    if (!absent) return;
    const timer = setTimeout(() => setLong(true), BRIEF_ABSENCE);
    return () => clearTimeout(timer);
  }, [absent]);
  return [long && absent, () => setLong(false)] as const;
}
