// A condition: a phrase, a comparison with an amount, or several conditions joined.
import type { Input } from "../../generated/api";
import { isTree, type Tree, type Value } from "../draft/tree";
import { useSession } from "../model/session";
import { asList, trailKey } from "../model/trails";
import { Control, type ControlProps } from "./Control";
import { AddButton, ItemTools } from "./List";
import { Remarks } from "./Remarks";
import { reveal } from "./reveal";
import { Scalar } from "./Scalar";
import { Stray } from "./Stray";

const JOINERS = {
  all: "All of these hold",
  any: "Any of these holds",
  not: "Not all of these hold",
};
const BOUNDS = { at_least: "is at least", at_most: "is at most", exactly: "is exactly" };

export function Condition(props: ControlProps) {
  const { trail, value } = props;
  if (typeof value !== "object") return <Simple {...props} value={value} />;
  if (Array.isArray(value)) return <Joined {...props} joiner="all" parts={value} />;
  const keys = Object.keys(value);
  const joiner = keys.find((key) => Object.hasOwn(JOINERS, key));
  const bound = keys.find((key) => Object.hasOwn(BOUNDS, key));
  if (joiner && keys.length === 1)
    return <Joined {...props} joiner={joiner} parts={asList(value[joiner])} />;
  if (bound && keys.length === 2 && "count" in value)
    return <Comparison {...props} value={value} bound={bound} />;
  return <Stray trail={trail} value={value} />;
}

function Simple(props: ControlProps & { value: string | undefined }) {
  const { trail, value, onChange } = props;
  function join(joiner: string) {
    onChange({ [joiner]: [value ?? "", ""] });
    reveal([...trail, joiner, 1]);
  }
  return (
    <div class="simple-condition">
      <Scalar {...props} id={undefined} />
      <div class="condition-tools">
        {value && (
          <>
            <button type="button" onClick={() => join("all")}>
              And…
            </button>
            <button type="button" onClick={() => join("any")}>
              Or…
            </button>
          </>
        )}
        <button type="button" onClick={() => onChange({ count: value ?? "", at_least: "1" })}>
          Count something…
        </button>
      </div>
    </div>
  );
}

function Joined(props: ControlProps & { joiner: string; parts: Value[] }) {
  const { input, label, trail, value, joiner, parts, onChange } = props;
  const session = useSession();
  const inside = isTree(value) ? [...trail, joiner] : trail;
  function keep(left: Value[] = []) {
    const isAlone = left.length === 1 && joiner !== "not";
    onChange(!left.length ? undefined : isAlone ? left[0] : { [joiner]: left });
  }
  return (
    <div class="step-box value-list" data-boxed>
      <Select
        label={`How the parts of ${label} are joined`}
        choices={JOINERS}
        value={joiner}
        onChange={(next) => onChange({ [next]: parts })}
      />
      {parts.map((part, index) => (
        <div key={index} class="list-item" data-trail={trailKey([...inside, index])}>
          <Condition
            input={input}
            label={`${label} ${index + 1}`}
            trail={[...inside, index]}
            value={part ?? undefined}
            onChange={(next) => session.write([...inside, index], next ?? "")}
          />
          <ItemTools
            name={`${label} ${index + 1}`}
            items={parts}
            index={index}
            movable={false}
            onChange={keep}
          />
        </div>
      ))}
      <AddButton label="Add a condition" to={label} onClick={() => keep([...parts, ""])} />
      {isTree(value) && <Remarks trail={trail} drawn={[joiner]} />}
      <Remarks trail={inside} drawn={[...parts.keys()]} />
    </div>
  );
}

function Comparison({
  label,
  trail,
  value,
  bound,
  onChange,
}: ControlProps & { value: Tree; bound: string }) {
  const session = useSession();
  const part = (key: string, kind: Input["kind"], name: string) => (
    <div>
      <Control
        input={{ kind }}
        label={`${label}: ${name}`}
        trail={[...trail, key]}
        value={value[key] ?? undefined}
        onChange={(next) => session.write([...trail, key], next ?? "")}
      />
    </div>
  );
  const { count = "", [bound]: amount = "" } = value;
  return (
    <div class="step-box comparison">
      <span>The number of</span>
      {part("count", "selector", "what is counted")}
      <Select
        label={`${label}: how it compares`}
        choices={BOUNDS}
        value={bound}
        onChange={(next) => onChange({ count, [next]: amount })}
      />
      {part(bound, "amount", "the amount")}
      <div class="condition-tools">
        <button type="button" onClick={() => onChange(count || undefined)}>
          Stop counting
        </button>
      </div>
      <Remarks trail={trail} drawn={["count", bound]} />
    </div>
  );
}

interface SelectProps {
  label: string;
  choices: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

function Select({ label, choices, value, onChange }: SelectProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {Object.entries(choices).map(([key, words]) => (
        <option key={key} value={key}>
          {words}
        </option>
      ))}
    </select>
  );
}
