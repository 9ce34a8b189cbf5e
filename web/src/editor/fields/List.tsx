import type { Input } from "../../generated/api";
import { Icon } from "../../shell/ui/Icon";
import type { Value } from "../draft/tree";
import { CROSS, DOWN, PLUS, UP } from "../glyphs";
import { moved } from "../model/cardChanges";
import { useSession } from "../model/session";
import { asList, trailKey } from "../model/trails";
import { Control, type ControlProps, isComposite } from "./Control";
import { IconButton } from "./IconButton";
import { Remarks } from "./Remarks";
import { reveal } from "./reveal";

/** A list of words, numbers or groups. */
export function List({
  input,
  item,
  label,
  byDefault,
  trail,
  value,
  onChange,
}: ControlProps & { item: Input }) {
  const session = useSession();
  const items = asList(value);
  const form = item.form ? session.form(item.form) : undefined;
  const isFixed = input.least === input.most && items.length === input.most;
  function add() {
    const missing = Math.max(1, (input.least ?? 0) - items.length);
    onChange([...items, ...Array<Value>(missing).fill((form?.blank as Value) ?? "")]);
    reveal([...trail, items.length]);
  }
  return (
    <div class="value-list" data-boxed={isComposite(item)}>
      {items.map((one, index) => {
        const name = `${form?.title ?? label} ${index + 1}`;
        const tools = (
          <ItemTools
            name={name}
            items={items}
            index={index}
            movable={Boolean(form)}
            removable={!isFixed}
            onChange={onChange}
          />
        );
        const control = (
          <Control
            input={item}
            label={name}
            trail={[...trail, index]}
            value={one ?? undefined}
            onChange={(next) => session.write([...trail, index], next ?? "")}
          />
        );
        return isComposite(item) ? (
          <fieldset
            key={index}
            class="step-box"
            aria-label={name}
            data-trail={trailKey([...trail, index])}
          >
            <div class="step-head">
              <b>{name}</b>
              {tools}
            </div>
            {control}
          </fieldset>
        ) : (
          <div
            key={index}
            class="list-item"
            data-kind={item.kind}
            data-trail={trailKey([...trail, index])}
          >
            <div>{control}</div>
            {tools}
          </div>
        );
      })}
      {!items.length && byDefault && <p class="form-help">As usual: {byDefault}</p>}
      {items.length < (input.most ?? Infinity) && (
        <AddButton
          label={form ? `Add ${form.title.toLowerCase()}` : "Add"}
          to={label}
          onClick={add}
        />
      )}
      <Remarks trail={trail} drawn={[...items.keys()]} />
    </div>
  );
}

export function AddButton({ label, to, onClick }: { label: string; to: string; onClick(): void }) {
  return (
    <button type="button" class="add-button" aria-label={`${label} to ${to}`} onClick={onClick}>
      <Icon of={PLUS} /> {label}
    </button>
  );
}

interface ToolsProps {
  name: string;
  items: Value[];
  index: number;
  movable?: boolean;
  removable?: boolean;
  onChange(items: Value[] | undefined): void;
}

export function ItemTools({
  name,
  items,
  index,
  movable = true,
  removable = true,
  onChange,
}: ToolsProps) {
  const move = (by: number) => onChange(moved(items, index, index + by));
  return (
    <>
      {movable && items.length > 1 && (
        <>
          <IconButton
            icon={UP}
            label={`Move ${name} up`}
            disabled={index === 0}
            onClick={() => move(-1)}
          />
          <IconButton
            icon={DOWN}
            label={`Move ${name} down`}
            disabled={index === items.length - 1}
            onClick={() => move(1)}
          />
        </>
      )}
      {removable && (
        <IconButton
          icon={CROSS}
          label={`Remove ${name}`}
          onClick={() => onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined)}
        />
      )}
    </>
  );
}
