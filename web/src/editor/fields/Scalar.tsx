// The controls for one piece of text.
import type { ComponentProps } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Phrasing } from "../../generated/api";
import { capitalise } from "../../shell/text";
import { ask, QUICK_TIMEOUT, useAnswer } from "../model/asking";
import { useSession } from "../model/session";
import { Combobox, matching } from "./Combobox";
import type { ControlProps } from "./Control";
import { Remarks, useRemarks } from "./Remarks";

export type ScalarProps = ControlProps & { value: string | undefined };

const PHRASES = ["selector", "amount", "name", "condition"];
/** More choices than this are searched. */
const MOST_OPTIONS = 9;
/** So many ways to go on from a phrase stand before the phrases that could replace it. */
const FIRST_NARROWINGS = 4;
const SUGGESTION_DELAY = 60;
const [YES, NO] = [/^(yes|y|true|on|x|1)$/i, /^(no|n|false|off|-|0|)$/i];

export function Scalar(props: ScalarProps) {
  const { id, label, trail, value, byDefault } = props;
  const remarksId = useId();
  const shared = {
    id,
    "aria-label": id ? undefined : label,
    "aria-describedby": id ? `${remarksId} ${id}-help` : remarksId,
    "aria-invalid": useRemarks(trail).some(({ warning }) => !warning),
    placeholder: byDefault || undefined,
  };
  return (
    <>
      <Box {...props} text={value ?? ""} shared={shared} />
      <Remarks trail={trail} id={remarksId} />
    </>
  );
}

export type Shared = Pick<
  ComponentProps<"input">,
  "id" | "aria-label" | "aria-describedby" | "aria-invalid" | "placeholder"
>;
type BoxProps = ControlProps & { text: string; shared: Shared };

function Box(props: BoxProps) {
  const { input, text, shared, byDefault = "", onChange } = props;
  const { kind, least, most } = input;
  const typed = {
    ...shared,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(event.currentTarget.value || undefined),
  };
  if (PHRASES.includes(kind)) return <Phrase {...props} />;
  if (kind === "choice") return <Choice {...props} />;
  if (kind === "long-text") return <textarea rows={2} {...typed} />;
  if (kind === "yes-no" && (YES.test(text) || NO.test(text))) {
    const usual = YES.test(byDefault);
    return (
      <input
        type="checkbox"
        {...shared}
        placeholder={undefined}
        checked={YES.test(text || byDefault)}
        onChange={({ currentTarget: { checked } }) =>
          onChange(checked === usual ? undefined : checked ? "yes" : "no")
        }
      />
    );
  }
  if (kind !== "number") return <input type="text" autocomplete="off" {...typed} />;
  const range = most ? `${least ?? 0} to ${most}` : undefined;
  return (
    <input
      type="text"
      inputMode="numeric"
      autocomplete="off"
      {...typed}
      placeholder={byDefault || range}
    />
  );
}

function Choice({ input: { choices = [] }, text, shared, byDefault, onChange }: BoxProps) {
  const [search, setSearch] = useState<string>();
  if (choices.length > MOST_OPTIONS) {
    return (
      <Combobox
        {...shared}
        text={text}
        exhaustive
        options={matching(choices, search ?? "", ({ value, meaning }) => `${value} ${meaning}`)}
        onSearch={setSearch}
        onChange={onChange}
      />
    );
  }
  return (
    <select
      {...shared}
      value={text}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">{byDefault ? `${capitalise(byDefault)}, as usual` : "—"}</option>
      {text && !choices.some(({ value }) => value === text) && <option value={text}>{text}</option>}
      {choices.map(({ value }) => (
        <option key={value} value={value}>
          {capitalise(value)}
        </option>
      ))}
    </select>
  );
}

/** Free text, with the server's suggestions. */
function Phrase({ trail, text, shared, onChange }: BoxProps) {
  const { draft } = useSession();
  const [search, setSearch] = useState<string>();
  // Before anything is typed, it asks both what could follow the text and what could replace it.
  const question = useMemo(
    () => (search === undefined ? undefined : [...new Set([search || text, search])]),
    [search, text],
  );
  const suggest = (typed: string) =>
    ask<Phrasing[]>(
      "suggestions",
      draft.data.peek(),
      { trail, typed: typed.slice(0, 200) },
      QUICK_TIMEOUT,
    );
  const { last, pending } = useAnswer(
    question,
    (texts) => Promise.all(texts.map(suggest)),
    SUGGESTION_DELAY,
  );
  const [following = [], replacing = []] = last?.answer ?? [];
  const ordered = [...following.slice(0, FIRST_NARROWINGS), ...replacing, ...following];
  const options = new Map(ordered.map((one) => [one.value.toLowerCase(), one]));
  return (
    <Combobox
      {...shared}
      text={text}
      options={[...options.values()]}
      pending={pending}
      onSearch={setSearch}
      onChange={onChange}
    />
  );
}
