import { expect, test } from "vitest";
import type { Line, Outline } from "../../../generated/api";
import { caption, fold, markLabel, turnBefore } from "./rows";

const line = (text: string, outline?: Outline): Line => ({
  kind: "event",
  version: 1,
  text,
  cause: "",
  event: null,
  outline,
});
const dice = (...faces: string[]) => faces.map((face) => ({ face, name: face }));
const stress = (amount: number) => [{ symbol: "stress", name: "Stress", amount }];
const turn = line("Ada begins.", { role: "heading", title: "Turn 1" });
const attack = line("Ada attacks.", {
  role: "action",
  topics: ["roll"],
  dice: dice("blank", "blank"),
});

const read = (...lines: Line[]) =>
  fold(lines).map((item) => {
    if (item.kind === "row") {
      const faces = item.dice.map(({ face }) => face);
      return [caption(item), ...faces, ...item.marks.map(markLabel)].join(", ");
    }
    return "title" in item ? item.title : item.text;
  });

test("an attack is one row, with its dice as they ended and its costs added up", () => {
  expect(
    read(
      attack,
      line("Ada takes 1 stress.", { marks: stress(1) }),
      line("Ada rerolls.", { dice: dice("tentacle"), replaces_die: 1 }),
      { kind: "chat", version: 2, name: "Bo", text: "Again!" },
      line("Ada takes 1 stress.", { marks: stress(1) }),
      line("Ada rerolls.", { dice: dice("success"), replaces_die: 1 }),
      line("The ghoul dies.", { marks: [{ symbol: "killed" }] }),
    ),
  ).toEqual(["Ada attacks, blank, success, Stress +2, The ghoul dies.", "Again!"]);
});

test("changes that cancel out leave no mark", () => {
  const [up, down] = [line("Up.", { marks: stress(1) }), line("Down.", { marks: stress(-1) })];
  expect(read(up, down)).toEqual(["Up"]);
});

test("an action goes on after an interruption, but not in another turn", () => {
  const other = line("Bo searches.", { role: "action" });
  const cost = line("Ada takes 1 stress.", { joins: "roll", marks: stress(1) });
  expect(read(attack, other, cost, turn, cost)).toEqual([
    "Ada attacks, blank, blank, Stress +1",
    "Bo searches",
    "Turn 1",
    "Ada takes 1 stress, Stress +1",
  ]);
});

test("a run is named for the runner's last step, until something else is done", () => {
  const step = (name: string, title: string) =>
    line("", { role: "step", name, title, topics: ["run"], joins: "run" });
  const steps = [step("Ada", "to the hall"), step("Ada", "to the crypt"), step("Bo", "comes too")];
  expect(read(...steps, line("Ada rests.", { role: "action" }), step("Ada", "back"))).toEqual([
    "Ada to the crypt",
    "Ada rests",
    "Ada back",
  ]);
});

test("an action takes in its first roll, and a second has its own row", () => {
  const roll = line("", { title: "A roll", joins: "bell", topics: ["bell"], dice: dice("blank") });
  expect(read(line("Ada swings.", { role: "action", topics: ["bell"] }), roll, roll)).toEqual([
    "Ada swings, blank",
    "A roll, blank",
  ]);
});

test("a phase in which nothing happened is left out", () => {
  const phase = (name: string) => line(name, { role: "subheading" });
  expect(read(phase("Combat"), phase("Sealing"), turn, phase("Terror"))).toEqual([
    "Turn 1",
    "Terror",
  ]);
});

test("the log is cut only where a turn begins", () => {
  const lines = [attack, attack, turn, attack, attack];
  expect([-3, 1, 2, 4].map((place) => turnBefore(lines, place))).toEqual([0, 0, 2, 2]);
});
