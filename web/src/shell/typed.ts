// Carries what someone has typed across a reload.

/** Each field's text, by its label. */
export type Typed = Record<string, string>;

type Field = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ["text", "search", "url", "email", "password", "textarea"];

/** A page with `data-saves-itself` brings its own text back. */
const fields = () =>
  [...document.querySelectorAll<Field>("input, textarea")].filter(
    (field) =>
      TEXT_TYPES.includes(field.type) && !field.readOnly && !field.closest("[data-saves-itself]"),
  );

const labelOf = (field: Field) =>
  field.getAttribute("aria-label") ?? field.closest("label")?.textContent ?? "";

/** A password must not be stored, and a dialog would not open again. */
const isSavable = (field: Field) =>
  field.type !== "password" && !field.closest("dialog") && labelOf(field) !== "";

export const hasUnsavableText = () => fields().some((field) => field.value && !isSavable(field));

export const typedText = (): Typed =>
  Object.fromEntries(
    fields()
      .filter(isSavable)
      .map((field) => [labelOf(field), field.value]),
  );

/** Types each text again as soon as its field is drawn. */
export function restoreTyped(typed: Typed) {
  const left = new Map(Object.entries(typed).filter(([, text]) => text));
  const observer = new MutationObserver(() => {
    for (const field of fields()) {
      const text = left.get(labelOf(field));
      if (text === undefined) continue;
      left.delete(labelOf(field));
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (!left.size) observer.disconnect();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
