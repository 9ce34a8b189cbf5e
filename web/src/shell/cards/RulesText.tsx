import "./face.css";
import type { ComponentChildren } from "preact";
import type { PrintedCard } from "../games";

type Printed = Pick<PrintedCard, "rules" | "own_text">;

const AS_PLAYED = "As played";
const NO_EFFECT = "No effect.";

const withOwnText = (own: string | undefined, generated: string) =>
  own ? `“${own}” ${AS_PLAYED}: ${generated || NO_EFFECT}` : generated;

/** A card's rules as one line, after its author's words if it has any. */
export const textOf = ({ rules, own_text }: Printed) =>
  withOwnText(own_text, rules.map((part) => withOwnText(part.own_text, part.text)).join(" "));

interface Props {
  card: Printed;
  /** For a game that draws its symbols among the words. */
  illustrate?(text: string): ComponentChildren;
  /** Where each paragraph is a level: how many have been reached. */
  level?: number;
}

function AsPlayed({ children }: { children: ComponentChildren }) {
  return (
    <span class="as-played">
      <b class="as-played-label">{AS_PLAYED}</b> {children}
    </span>
  );
}

export function RulesText({ card, illustrate = (text) => text, level }: Props) {
  const paragraphs = card.rules.map(({ heading, text, own_text }, index) => (
    <p
      key={index}
      class="rules-text"
      data-reached={level === undefined ? undefined : index < level}
    >
      {heading && <b>{heading}: </b>}
      {own_text ? (
        <>
          <bdi>{own_text}</bdi> <AsPlayed>{illustrate(text)}</AsPlayed>
        </>
      ) : (
        illustrate(text)
      )}
    </p>
  ));
  if (!card.own_text) return paragraphs;
  return (
    <>
      <p class="rules-text" dir="auto">
        {card.own_text}
      </p>
      <AsPlayed>{paragraphs.length ? paragraphs : NO_EFFECT}</AsPlayed>
    </>
  );
}
