import type { Components, GameEvent, View } from "../../generated/death-may-die";
import { Figure } from "../../shell/art/Figure";
import { Illustration } from "../../shell/art/Illustration";
import { Portrait } from "../../shell/art/Portrait";
import type { Page, Story } from "../../shell/table/story/story";
import { boardOf, cardOf, elderOneOf, episodeOf, faceOf, type Table } from "./lookups";

const SUMMONING_STAGE = 2;

/** For a pack that has no words of its own. */
const DEFAULTS = {
  episode: "The ritual has already begun, and nobody else is coming.",
  elderOne: "It has waited a long time, and it is nearly here.",
  summoning:
    "The chanting stops, because it is no longer needed. There is less room than there was.",
  stage: "It falls, and for a moment that seems to be the end. Then you see what it was wearing.",
  insanity: "Something that you have leaned on all your life gives way, quite quietly.",
  victory: "It gets light at the usual time. Nobody will ever know that this was your doing.",
  defeat: "The hour for sunrise comes, and passes. The chanting has spread to the next valley.",
};

const elderOneCard = (table: Table) => cardOf(table, elderOneOf(table).card);

function stagePage(table: Table, key: string, stage: number): Page {
  const [card, { name }] = [cardOf(table, key), elderOneCard(table)];
  const arrives = stage === SUMMONING_STAGE;
  const stages = elderOneOf(table).stages.length;
  return {
    heading: arrives ? `${name} is summoned` : `${name} · stage ${stage} of ${stages}`,
    title: card.name,
    text: card.story || card.flavour || (arrives ? DEFAULTS.summoning : DEFAULTS.stage),
    art: <Figure card={card} setting="scene" />,
  };
}

function insanityPage(table: Table, key: string, who: string): Page {
  const [card, face] = [cardOf(table, key), faceOf(table, who)];
  return {
    heading: `Insanity strikes ${face.name}`,
    title: card.name,
    text: card.story || card.flavour || DEFAULTS.insanity,
    art: <Portrait card={face} crop="wide" madness={0.8} />,
  };
}

export const story: Story<View, GameEvent, Components> = {
  opening(table) {
    const [episode, elderOne] = [episodeOf(table), elderOneOf(table)];
    const [place, foe] = [cardOf(table, episode.card), elderOneCard(table)];
    return [
      {
        heading: "The episode",
        title: place.name,
        text: episode.story || place.flavour || DEFAULTS.episode,
        goal: episode.goal || "Disrupt the ritual.",
        art: <Illustration card={place} />,
      },
      {
        heading: "The Elder One",
        title: foe.name,
        text: elderOne.story || foe.flavour || DEFAULTS.elderOne,
        goal: `Once the ritual is disrupted, kill ${foe.name}.`,
        art: <Figure card={foe} setting="scene" />,
      },
    ];
  },

  moment(table, { event }) {
    if (event.type === "stage-revealed") return stagePage(table, event.source, event.stage);
    if (event.type !== "insanity-struck") return;
    // It strikes again at every threshold, and its card is enough for those.
    const hasStruck = table.lines.some((line) => {
      const earlier = line.kind === "event" ? (line.event as GameEvent) : undefined;
      return earlier?.type === event.type && earlier.who === event.who;
    });
    return hasStruck ? undefined : insanityPage(table, event.source, event.who);
  },

  ending(table, won) {
    const [episode, elderOne] = [episodeOf(table), elderOneOf(table)];
    const outcome = won ? "victory" : "defeat";
    const place = cardOf(table, episode.card);
    return {
      text: `${episode[outcome] || DEFAULTS[outcome]} ${elderOne[outcome]}`.trim(),
      art: <Illustration card={won ? place : cardOf(table, elderOne.stages.at(-1))} />,
    };
  },

  portrait(table, seat) {
    const { id, sanity, wounds, fate } = boardOf(table, seat);
    const { madness_at, fatal_wounds } = table.components.numbers;
    return (
      <Portrait
        card={faceOf(table, id)}
        crop="face"
        madness={sanity / madness_at}
        wounds={wounds / fatal_wounds}
        dead={fate === "killed"}
      />
    );
  },
};
