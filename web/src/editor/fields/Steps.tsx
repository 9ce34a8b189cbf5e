// Effects and abilities: lists of steps, each with the form that its keyword names.
import { useState } from "preact/hooks";
import type { EditorForm, FormField } from "../../generated/api";
import { Dialog } from "../../shell/ui/Dialog";
import type { Value } from "../draft/tree";
import { COPY } from "../glyphs";
import { formOfStep } from "../model/cards";
import { clippingFor, copy, paste } from "../model/clipboard";
import { useSession } from "../model/session";
import { asList, asStep, trailKey } from "../model/trails";
import type { ControlProps } from "./Control";
import { Fields } from "./Fields";
import { IconButton } from "./IconButton";
import { AddButton, ItemTools } from "./List";
import { Remarks, Sentence } from "./Remarks";
import { reveal } from "./reveal";
import { Stray } from "./Stray";
import { findSteps } from "./stepSearch";

const ADD = { effect: "Add a step", ability: "Add an ability" };
/** A step with no more fields than this folds none away. */
const FEW_FIELDS = 4;

export function Steps({
  kind,
  label,
  trail,
  value,
  onChange,
}: ControlProps & { kind: keyof typeof ADD }) {
  const session = useSession();
  const { draft, forms } = session;
  const [picking, setPicking] = useState(false);
  const choices = kind === "effect" ? forms.effects : forms.abilities;
  const offered = choices.filter(({ only_under = [] }) =>
    only_under.every((key) => trail.includes(key)),
  );
  const steps = asList(value);
  const clipping = clippingFor(draft, kind);
  function add(step: Value) {
    setPicking(false);
    onChange([...steps, step]);
    reveal([...trail, steps.length]);
  }
  return (
    <div class="value-list" data-boxed>
      {steps.map((step, index) => {
        const form = formOfStep(choices, step);
        const at = [...trail, index];
        if (!form) return <Stray key={index} trail={at} value={step} />;
        const { id, title, meaning, fields } = form;
        function copyStep() {
          copy(draft, { kind, label: title, value: step });
          session.say(`Copied ${title}. “${ADD[kind]}” can now paste it.`);
        }
        const isCommon = ({ key, input }: FormField) =>
          fields.length <= FEW_FIELDS || key === id || input.kind === "amount";
        return (
          <fieldset
            key={`${index} ${id}`}
            class="step-box"
            aria-label={title}
            data-trail={trailKey(at)}
          >
            <div class="step-head">
              <b>{title}</b>
              <IconButton icon={COPY} label={`Copy ${title}`} onClick={copyStep} />
              <ItemTools name={title} items={steps} index={index} onChange={onChange} />
            </div>
            <p class="form-help">
              <Sentence text={meaning} />
            </p>
            <Fields form={form} trail={at} value={asStep(step)} isCommon={isCommon} />
          </fieldset>
        );
      })}
      <AddButton label={ADD[kind]} to={label} onClick={() => setPicking(true)} />
      <Remarks trail={trail} drawn={[...steps.keys()]} />
      {picking && (
        <Dialog title={ADD[kind]} kind="wide editor-dialog" onClose={() => setPicking(false)}>
          {clipping && (
            <button
              type="button"
              class="button small"
              onClick={() => paste(draft, clipping).then(add)}
            >
              Paste: {clipping.label}
            </button>
          )}
          <StepChoices choices={offered} onPick={({ blank }) => add(blank as Value)} />
        </Dialog>
      )}
    </div>
  );
}

function StepChoices({
  choices,
  onPick,
}: {
  choices: EditorForm[];
  onPick(form: EditorForm): void;
}) {
  const [search, setSearch] = useState("");
  const found = findSteps(choices, search, useSession().forms.effects);
  return (
    <>
      <input
        type="search"
        autofocus
        aria-label="Search"
        placeholder="What should happen? Search by any word"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !found[0]) return;
          event.preventDefault();
          onPick(found[0]);
        }}
      />
      <ul class="menu step-choices">
        {found.map((form) => (
          <li key={`${form.id} ${form.example}`}>
            <button
              type="button"
              aria-label={form.title}
              aria-description={form.meaning}
              onClick={() => onPick(form)}
            >
              <b>{form.title}</b>
              <small>
                <Sentence text={form.meaning} />
              </small>
              {form.example && <q>{form.example}</q>}
            </button>
          </li>
        ))}
      </ul>
      <p role="status" class="muted">
        {!found.length && "Nothing fits. Try another word, or say it yourself with “By hand”."}
      </p>
    </>
  );
}
