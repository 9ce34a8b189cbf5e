// The cards of a draft, found by way of the server's forms.
import type { EditorForm, FormField, Forms } from "../../generated/api";
import { childOf, isTree, type Trail, textAt, type Value } from "../draft/tree";
import { asList, asStep, startsWith, type Written } from "./trails";

export interface CardNode {
  trail: Trail;
  form: EditorForm;
  value: Value;
  /** The field of another card that holds it. The pack itself has none. */
  field?: FormField;
}

/** The form of the cards that a field holds, if it holds cards. */
export function heldForm(forms: Forms, { input }: FormField) {
  const { kind, form = "" } = input.item ?? input;
  return kind === "card" ? forms.cards[form] : undefined;
}

export const cardFields = (forms: Forms, form: EditorForm) =>
  form.fields.filter((field) => heldForm(forms, field));

export function cardsIn(forms: Forms, holder: CardNode, field: FormField): CardNode[] {
  const form = heldForm(forms, field);
  const value = childOf(holder.value, field.key);
  if (!form || value == null) return [];
  const trail = [...holder.trail, field.key];
  if (field.input.kind !== "list") return [{ trail, form, value, field }];
  return asList(value).map((value, index) => ({ trail: [...trail, index], form, value, field }));
}

export const heldCards = (forms: Forms, holder: CardNode) =>
  holder.form.fields.flatMap((field) => cardsIn(forms, holder, field));

export const packNode = (forms: Forms, value: Value): CardNode => ({
  trail: [],
  form: forms.cards.pack as EditorForm,
  value,
});

/** The pack, and then each card that the trail passes through. */
export function cardsOn(forms: Forms, holder: CardNode, trail: Trail): CardNode[] {
  const field = holder.form.fields.find(({ key }) => key === trail[holder.trail.length]);
  const next = field && cardsIn(forms, holder, field).find((one) => startsWith(trail, one.trail));
  return next ? [holder, ...cardsOn(forms, next, trail)] : [holder];
}

export const allCards = (forms: Forms, holder: CardNode): CardNode[] =>
  heldCards(forms, holder).flatMap((card) => [card, ...allCards(forms, card)]);

export const nameOf = ({ value, form }: CardNode) =>
  textAt(value, "name").trim() ||
  form.fields.find(({ key }) => key === "name")?.default ||
  `Unnamed ${form.title}`;

/** The card under a name that none of the others has: "Ghoul 2". */
export function withFreeName(card: Value, others: Value[]) {
  const name = textAt(card, "name");
  const taken = new Set(others.map((other) => textAt(other, "name").toLowerCase()));
  if (!isTree(card) || !name || !taken.has(name.toLowerCase())) return card;
  const stem = name.replace(/ \d+$/, "");
  let number = 2;
  while (taken.has(`${stem} ${number}`.toLowerCase())) number += 1;
  return { ...card, name: `${stem} ${number}` };
}

/** One form's keyword may be another's option, so the one that knows the most keys is taken. */
export function formOfStep(choices: EditorForm[], written: Written) {
  const step = asStep(written);
  const keys = isTree(step) ? Object.keys(step) : [];
  const known = (form: EditorForm) => form.fields.filter(({ key }) => keys.includes(key)).length;
  return keys
    .flatMap((key) => choices.filter(({ id }) => id === key))
    .toSorted((a, b) => known(b) - known(a))[0];
}
