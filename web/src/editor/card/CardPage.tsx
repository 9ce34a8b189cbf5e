import "./card.css";
import "../fields/fields.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DraftCards, DraftRemark } from "../../generated/api";
import type { Art } from "../../generated/art";
import { useLoaded } from "../../shell/loading";
import { path } from "../../shell/router";
import { Findings } from "../checking/Findings";
import { Readiness } from "../checking/Readiness";
import { isEqual, type Trail, type Tree } from "../draft/tree";
import { ArtContext } from "../fields/Art";
import { type Remark, RemarksContext, Sentence } from "../fields/Remarks";
import { reveal } from "../fields/reveal";
import { Link } from "../Link";
import { ask, QUICK_TIMEOUT, useAnswer } from "../model/asking";
import { type CardNode, nameOf } from "../model/cards";
import { type Check, useCheck, useSession } from "../model/session";
import { readAt, startsWith, trailKey } from "../model/trails";
import { CardForm } from "./CardForm";
import { CardTools } from "./CardTools";
import { Preview } from "./Preview";
import { unreadYamlOf, YamlView } from "./YamlView";

const PREVIEW_DELAY = 20;

/** The page of the innermost card on `trail`. */
export function CardPage({ trail }: { trail: Trail }) {
  const session = useSession();
  const cards = session.cardsOn(trail);
  const card = cards.at(-1) as CardNode;
  return (
    <section class="card-page" aria-label={card.form.title}>
      <header>
        <div>
          <nav class="card-crumbs" aria-label="Where this card is">
            <Link class="to-outline" href={`pack/${session.draft.id}`}>
              All cards
            </Link>
            {cards.slice(0, -1).map((holder) => (
              <Link key={trailKey(holder.trail)} href={session.address(holder.trail)}>
                {nameOf(holder)}
              </Link>
            ))}
            <span>{card.field?.label ?? `A box for ${session.listing.title}`}</span>
          </nav>
          <h2>{nameOf(card)}</h2>
        </div>
        <CardTools card={card} />
      </header>
      <CardViews key={trailKey(card.trail)} card={card} trail={trail} />
    </section>
  );
}

/** The whole draft's check is slower than the card's, so what it says of a changed value is left out. */
function remarksOn(card: CardNode, data: Tree, preview: DraftCards | undefined, { last }: Check) {
  const stands = ({ trail }: DraftRemark) =>
    startsWith(trail, card.trail) && isEqual(readAt(last?.question, trail), readAt(data, trail));
  const all: Remark[] = [
    ...(preview?.problems.filter(({ trail }) => startsWith(trail, card.trail)) ?? []),
    ...(last?.answer.problems.filter(stands) ?? []),
    ...(last?.answer.warnings?.filter(stands).map((one) => ({ ...one, warning: true })) ?? []),
  ];
  return [...new Map(all.map((one) => [trailKey(one.trail) + one.cause, one])).values()];
}

function CardViews({ card, trail }: { card: CardNode; trail: Trail }) {
  const session = useSession();
  const data = session.draft.data.value;
  const isPack = !card.trail.length;
  const editor = session.cardEditor(card);
  const unread = unreadYamlOf(session, card);
  const [chosen, choose] = useState(unread ? "YAML" : "Form");
  const view = editor && session.isDrawnApart(trail) ? editor.title : chosen;
  const preview = useAnswer(
    isPack || view === editor?.title ? undefined : data,
    (asked) => ask<DraftCards>("preview", asked, { trail: card.trail }, QUICK_TIMEOUT),
    PREVIEW_DELAY,
  );
  const answer = preview.last?.answer;
  const remarks = remarksOn(card, data, answer, useCheck());
  const lastGood = useRef<DraftCards>(undefined);
  if (answer?.cards[0]?.finished) lastGood.current = answer;
  const good = lastGood.current;
  const face = good && session.game.cards?.(good.components)[good.cards[0]?.key ?? ""];
  function showField(field: Trail) {
    choose("Form");
    reveal(field);
  }
  useEffect(() => {
    if (trail.length > card.trail.length) showField(trail);
  }, [path.value]);
  function show(next: string) {
    if (next === editor?.title) return session.open([...card.trail, ...editor.keys.slice(0, 1)]);
    if (trail.length > card.trail.length) session.open(card.trail);
    choose(next);
  }
  const views = ["Form", ...(editor ? [editor.title] : []), ...(isPack ? [] : ["Card"]), "YAML"];
  return (
    <RemarksContext.Provider value={remarks}>
      <div class="card-views">
        {views.map((one) => (
          <button
            key={one}
            type="button"
            data-view={one}
            aria-pressed={one === view}
            onClick={() => show(one)}
          >
            {one}
          </button>
        ))}
        <p class="form-help">{!isPack && <Sentence text={card.form.meaning} />}</p>
      </div>
      {view === editor?.title ? (
        <GameEditor
          card={card}
          problems={remarks.filter((one) => !one.warning && session.isDrawnApart(one.trail))}
        />
      ) : (
        <div class="card-panes" data-view={view}>
          <div class="card-writing">
            {isPack && view !== "YAML" && <Readiness />}
            <ArtContext.Provider value={(face as { art?: Art } | undefined)?.art}>
              {(view === "YAML" || unread) && <YamlView card={card} isShown={view === "YAML"} />}
              {view !== "YAML" && <CardForm card={card} />}
            </ArtContext.Provider>
          </div>
          {!isPack && (
            <div class="card-result">
              <Preview
                answer={answer}
                good={good}
                isBehind={Boolean(preview.refusal || preview.stalled)}
              >
                {preview.refusal && <p class="warning">{preview.refusal}</p>}
                <Findings
                  title="Still to do here"
                  remarks={remarks.filter(({ warning }) => !warning)}
                  within={card}
                  onJump={showField}
                />
              </Preview>
            </div>
          )}
        </div>
      )}
    </RemarksContext.Provider>
  );
}

function GameEditor({ card, problems }: { card: CardNode; problems: DraftRemark[] }) {
  const session = useSession();
  const { value: loaded, error } = useLoaded(async () => ({
    Editor: await session.cardEditor(card)?.load(),
  }));
  return (
    <div class="game-editor">
      {error && (
        <p class="warning">This editor could not be loaded. Check your connection, and reload.</p>
      )}
      {loaded?.Editor && (
        <loaded.Editor draft={session.draft} trail={card.trail} problems={problems} />
      )}
    </div>
  );
}
