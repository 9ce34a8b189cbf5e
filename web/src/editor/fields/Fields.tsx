// A form, drawn from the server's description of it.
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { EditorForm, FormField, Input } from "../../generated/api";
import { childOf, isTree, type Trail } from "../draft/tree";
import { useSession } from "../model/session";
import { trailKey, type Written } from "../model/trails";
import { Control, isComposite } from "./Control";
import { Remarks, Sentence, useRemarks } from "./Remarks";
import { Stray } from "./Stray";

interface Props {
  form: EditorForm;
  trail: Trail;
  value: Written;
  /** Keys that are edited somewhere else. */
  elsewhere?: string[];
  /** Whether a field is shown even while it is empty. The others are folded away. */
  isCommon(field: FormField): boolean;
  /** Draws a field in a way of its own, or leaves it to the form. */
  special?(field: FormField): ComponentChildren;
}

export function Fields({ form, trail, value, elsewhere = [], isCommon, special }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const faulty = useRemarks(trail).map((remark) => remark.trail[trail.length]);
  const fields = form.fields.filter(
    ({ key, input }) => input.kind !== "keyword" && !elsewhere.includes(key),
  );
  // A field keeps its place and stays in sight, whatever is typed into it or deleted from it.
  const inUse = useRef(new Set<string>()).current;
  for (const field of fields) {
    const { key, required } = field;
    if (required || isCommon(field) || childOf(value, key) != null || faulty.includes(key)) {
      inUse.add(key);
    }
  }
  const [first] = useState(() => new Set(inUse));
  if (value != null && !isTree(value)) return <Stray trail={trail} value={value} />;
  const later = fields.filter(({ key }) => !first.has(key));
  const folded = later.filter(({ key }) => !inUse.has(key));
  const shown = [
    ...fields.filter(({ key }) => first.has(key)),
    ...later.filter(({ key }) => unfolded || inUse.has(key)),
  ];
  const known = [...form.fields.map(({ key }) => key), ...elsewhere];
  const unknown = Object.keys(value ?? {}).filter((key) => !known.includes(key));
  const vacant = fields.filter(({ key }) => childOf(value, key) == null);
  return (
    <div class="form-fields">
      <Remarks trail={trail} drawn={[...fields.map(({ key }) => key), ...unknown, ...elsewhere]} />
      {unknown.map((key) => (
        <Stray key={key} trail={[...trail, key]} value={childOf(value, key)} homes={vacant} />
      ))}
      {shown.map((field) => (
        <div key={field.key} class="form-slot" data-size={sizeOf(field)}>
          {special?.(field) ?? (
            <Field
              field={field}
              trail={[...trail, field.key]}
              value={childOf(value, field.key) ?? undefined}
              keepsKey={field.key === form.id && field.required}
            />
          )}
        </div>
      ))}
      {folded.length > 0 && (
        <button
          type="button"
          class="form-more"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? (
            "Fewer fields"
          ) : (
            <>
              <b>More:</b> {folded.map(({ label }) => label).join(" · ")}
            </>
          )}
        </button>
      )}
    </div>
  );
}

function sizeOf({ key, input }: FormField) {
  if (key === "name") return "full";
  if (["number", "amount"].includes(input.kind)) return "short";
  return isComposite(input) || input.kind === "long-text" ? "full" : "half";
}

interface FieldProps {
  field: FormField;
  trail: Trail;
  value: Written;
  /** Emptying it must leave its key, which says what kind of step this is. */
  keepsKey?: boolean;
}

export function Field({ field, trail, value, keepsKey }: FieldProps) {
  const session = useSession();
  const id = useId();
  const { input, label, help } = field;
  const control = (
    <Control
      id={id}
      input={input}
      label={label}
      byDefault={field.default}
      trail={trail}
      value={value}
      onChange={(next) => session.write(trail, next ?? (keepsKey ? emptyOf(input) : undefined))}
    />
  );
  if (isComposite(input)) {
    return (
      <FieldGroup field={field} trail={trail}>
        {control}
      </FieldGroup>
    );
  }
  return (
    <div class="form-entry" data-kind={input.kind} data-trail={trailKey(trail)}>
      <label for={id}>{label}</label>
      {control}
      <p id={`${id}-help`} class="form-help">
        <Sentence text={help} />
      </p>
    </div>
  );
}

const emptyOf = ({ kind }: Input) => (kind === "list" ? [] : kind === "group" ? {} : "");

export function FieldGroup({
  field: { label, help },
  trail,
  children,
}: Pick<FieldProps, "field" | "trail"> & { children: ComponentChildren }) {
  const id = useId();
  return (
    <fieldset class="form-entry" data-trail={trailKey(trail)} aria-describedby={id}>
      <legend>{label}</legend>
      <p id={id} class="form-help">
        <Sentence text={help} />
      </p>
      {children}
    </fieldset>
  );
}
