import type { HouseRules as Rules } from "../../generated/api";
import { Choices } from "../forms/Choices";
import type { Table } from "./model/table";
import { clockLabel, isLongClock } from "./people/time";

interface Control<Value> {
  title: string;
  choices(current: Value): { value: Value; label: string; help?: string }[];
}

const onOff = (title: string, help: string): Control<boolean> => ({
  title,
  choices: () => [
    { value: true, label: "On", help },
    { value: false, label: "Off" },
  ],
});

const CLOCKS = [0, 30, 60, 120, 300, 4 * 3600, 86400, 3 * 86400];

function clockChoice(value: number) {
  if (!value) return { value, label: "Off" };
  const runs = isLongClock(value)
    ? "finishes that turn. It runs even while everyone is away."
    : "makes that one move. It stops while everyone is away.";
  const help = `For each question. When it runs out, a bot ${runs}`;
  return { value, label: clockLabel(value), help };
}

/** One control for each field of the server's `HouseRules`. A missing one is a type error. */
const CONTROLS: { [Name in keyof Required<Rules>]: Control<Required<Rules>[Name]> } = {
  clock: {
    title: "Turn clock",
    choices: (current) => [...new Set([...CLOCKS, current])].sort((a, b) => a - b).map(clockChoice),
  },
  locked: {
    title: "Newcomers",
    choices: () => [
      { value: false, label: "Welcome" },
      { value: true, label: "Locked out", help: "They can watch, but not sit or chat." },
    ],
  },
  hints: onOff("Hints", "A player can ask for the expert’s move, with its reason."),
  odds: onOff("Odds", "Anyone can show the exact chances."),
  review: onOff("Review", "After the game, a chart of how it turned."),
};

const AIDS = ["hints", "odds", "review"];

interface Props {
  table: Table;
  names?: (keyof Rules)[];
}

/** The house rules, or some of them. Everyone can see them, and the host can change them. */
export function HouseRules({ table, names = Object.keys(CONTROLS) as (keyof Rules)[] }: Props) {
  const { host, house_rules, aids } = table.state;
  return names.map((name) => {
    // A game need not have every aid.
    if (AIDS.includes(name) && !(name in aids)) return null;
    const { title, choices }: Control<unknown> = CONTROLS[name];
    return (
      <Choices
        key={name}
        title={title}
        choices={choices(house_rules[name])}
        value={house_rules[name]}
        disabled={!host}
        onChoose={(value) => table.request("PATCH", "/house-rules", { [name]: value })}
      />
    );
  });
}
