import "./printing.css";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../generated/api";
import { Choices } from "../../shell/forms/Choices";
import { useLoaded } from "../../shell/loading";
import { storedSignal } from "../../shell/storage";
import { count, listing } from "../../shell/text";
import type { Draft } from "../draft/draft";
import { ask } from "../model/asking";
import { loadFonts, useFits } from "./fitting";
import { impose } from "./imposition";
import { type Page, PaperPage } from "./Pages";
import { Preview } from "./Preview";
import { loadPrinting } from "./printable";
import { idsIn, Selection, sheetId } from "./Selection";

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const paper = storedSignal<"a4" | "letter">("paper", usesLetter ? "letter" : "a4");
const sides = storedSignal<"both" | "fronts">("printed-sides", "both");
const ink = storedSignal<"pictures" | "text">("ink", "pictures");

async function load(draft: Draft) {
  const [printing, contents] = await Promise.all([
    loadPrinting(draft.game),
    ask<Contents>("print", draft.data.peek()),
    loadFonts(),
  ]);
  const names = Object.keys(draft.pictures.peek());
  const pictures = Object.fromEntries(names.map((name) => [name, draft.pictureUrl(name)]));
  const boxes = printing({ ...(contents.components as object), pictures })
    .map((box) => ({ ...box, decks: box.decks.filter(({ cards }) => cards.length) }))
    .filter((box) => idsIn(box).length);
  const own = new Set(contents.own.flatMap((key) => [key, sheetId(key)]));
  const isOwn = (box: (typeof boxes)[number]) => Number(idsIn(box).some((id) => own.has(id)));
  boxes.sort((a, b) => isOwn(b) - isOwn(a));
  return { boxes, own };
}

/** The draft's cards and set-up sheets, for the browser's own printing. */
export function Print({ draft }: { draft: Draft }) {
  const [tries, setTries] = useState(0);
  const { value, error } = useLoaded(() => load(draft), JSON.stringify([tries, draft.data.value]));
  if (value) return <Press game={draft.game} {...value} />;
  if (!error) return <p class="muted">Laying the cards out…</p>;
  return (
    <div role="alert" class="stack">
      <p class="warning">This draft cannot be printed yet.</p>
      <p class="print-reason">{error}</p>
      <button type="button" class="link" onClick={() => setTries(tries + 1)}>
        Try again
      </button>
    </div>
  );
}

function Press({ game, boxes, own }: { game: string } & Awaited<ReturnType<typeof load>>) {
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [turnedTo, setTurnedTo] = useState(0);
  const isChosen = (id: string) => ticks.get(id) ?? own.has(id);
  const choose = (ids: string[], chosen: boolean) =>
    setTicks(new Map([...ticks, ...ids.map((id) => [id, chosen] as const)]));

  const cards = boxes
    .flatMap(({ decks }) => decks.flatMap((deck) => deck.cards))
    .filter(({ front }) => isChosen(front.key));
  const sheets = boxes.flatMap(({ sheet }) => (sheet && isChosen(sheetId(sheet.key)) ? sheet : []));
  const fitOf = useFits(
    cards.flatMap(({ front, reverse }) => (reverse ? [front, reverse] : [front])),
    game,
  );
  const cardPages = impose(cards, sides.value === "both", (face) => fitOf(face).parts);
  // Cards come first: a sheet's length is the browser's to decide, and would put backs out of step.
  const pages: Page[] = [...cardPages, ...sheets];
  const faces = cardPages.flatMap((page) => page.sides);
  const continued = faces.flatMap((s) => (s && "face" in s && s.part === 1 ? s.face.name : []));
  const total = cardPages.flatMap((page) => (page.backs ? [] : page.sides)).filter(Boolean).length;

  const index = Math.min(turnedTo, pages.length - 1);
  const shown = pages[index];
  const settings = { "data-game": game, "data-paper": paper.value, "data-ink": ink.value };
  return (
    <div class="print">
      <div class="stack print-controls">
        <h2>Print and play</h2>
        <div class="print-settings">
          <Choices
            title="Paper"
            choices={[
              { value: "a4", label: "A4" },
              { value: "letter", label: "Letter" },
            ]}
            value={paper.value}
            onChoose={(value) => (paper.value = value)}
          />
          <Choices
            title="Ink"
            choices={[
              { value: "pictures", label: "Pictures" },
              { value: "text", label: "Text only" },
            ]}
            value={ink.value}
            onChoose={(value) => (ink.value = value)}
          />
        </div>
        <Choices
          title="Sides"
          choices={[
            {
              value: "both",
              label: "Fronts and backs",
              help: "Print on both sides, turning on the long edge.",
            },
            { value: "fronts", label: "Fronts only", help: "For sleeves that hide the backs." },
          ]}
          value={sides.value}
          onChoose={(value) => (sides.value = value)}
        />
        <p role="status">
          {pages.length
            ? `${count(total, "card")} on ${count(cardPages.length, "page")}`
            : "Tick something to print"}
          {sheets.length > 0 && `, and ${count(sheets.length, "set-up sheet")}`}.
          {continued.length > 0 &&
            ` Too long for one card, and continued on another: ${listing(continued)}.`}
        </p>
        <button type="button" class="button primary" disabled={!shown} onClick={() => print()}>
          Print, or save as PDF
        </button>
        <p class="muted">
          Keep the scale at 100%, with no headers or added margins. A card is then 63 by 88 mm.
          {sides.value === "both" &&
            sheets.length > 0 &&
            ` Print the set-up sheets, from page ${cardPages.length + 1}, on one side only: their tokens are cut out.`}
        </p>
      </div>
      <section class="stack print-choice" aria-label="What to print">
        <div class="actions">
          <h3 class="eyebrow">What to print</h3>
          {[true, false].map((chosen) => (
            <button
              key={String(chosen)}
              type="button"
              class="button small"
              onClick={() => choose(boxes.flatMap(idsIn), chosen)}
            >
              {chosen ? "All" : "None"}
            </button>
          ))}
        </div>
        <Selection boxes={boxes} isChosen={isChosen} choose={choose} />
      </section>
      {shown && (
        <section class="stack" aria-label="Preview">
          <div class="actions print-pager">
            <Turn to={index - 1} of={pages.length} turn={setTurnedTo} label="Previous" />
            <p aria-live="polite">{"drawn" in shown ? shown.title : `Page ${index + 1}`}</p>
            <Turn to={index + 1} of={pages.length} turn={setTurnedTo} label="Next" />
          </div>
          <Preview>
            <div class="paper" {...settings}>
              <PaperPage key={index} page={shown} fitOf={fitOf} />
            </div>
          </Preview>
        </section>
      )}
      {createPortal(
        <div class="paper paper-job" {...settings}>
          {pages.map((page, number) => (
            <PaperPage key={number} page={page} fitOf={fitOf} />
          ))}
        </div>,
        document.body,
      )}
    </div>
  );
}

function Turn(props: { to: number; of: number; label: string; turn(to: number): void }) {
  const { to, of, label, turn } = props;
  const exists = to >= 0 && to < of;
  return (
    <button
      type="button"
      class="button small"
      aria-disabled={!exists}
      onClick={() => exists && turn(to)}
    >
      {label}
    </button>
  );
}
