import type { EditorForm } from "../../generated/api";
import { matching } from "./Combobox";

const everyWord = (form: EditorForm) =>
  `${form.title} ${form.meaning} ${form.example} ${form.search_words}`;

/** The effects or abilities that fit a search, the closest first. */
export function findSteps(choices: EditorForm[], search: string, effects: EditorForm[]) {
  if (!search.trim()) return choices;
  // So that "fights" finds "you fight".
  const stems = search.replace(/(\w{3})s\b/gi, "$1");
  const found = new Set([
    ...matching(choices, stems, ({ id, title }) => `${title} ${id}`),
    ...matching(choices, stems, everyWord),
    ...matching(choices.flatMap(filledIn), stems, ({ example = "" }) => example),
  ]);
  if (found.size || !matching(effects, stems, everyWord).length) return [...found];
  // What was asked for is a step, so it needs an ability to hold it.
  return choices.filter(({ fields }) =>
    fields.some(({ required, input }) => required && input.item?.kind === "effect"),
  );
}

/** The form once for each thing that its keyword can say, such as each moment. */
function filledIn(form: EditorForm): EditorForm[] {
  const choices = form.fields.find(({ key }) => key === form.id)?.input.choices ?? [];
  return choices.flatMap(({ value, meaning }) =>
    meaning ? [{ ...form, example: meaning, blank: { ...form.blank, [form.id]: value } }] : [],
  );
}
