import type { Components, GameEvent, View } from "../../generated/cultistorm";
import { Figure } from "../../shell/art/Figure";
import { Illustration } from "../../shell/art/Illustration";
import { Portrait } from "../../shell/art/Portrait";
import type { Story } from "../../shell/table/story/story";
import { boardOf, cardOf, madnessOf, type Table } from "./lookups";

/** For a pack that has no words of its own. */
const DEFAULTS = {
  story: "The cults have stopped hiding. All over town, gates are opening that were never built.",
  awakening: "The singing stops, and the singers lie down on their faces. They have been heard.",
  finalAct: "Every clock in town strikes a different hour. Whatever is coming, this is it.",
  victory:
    "The last gate shuts. In the morning the town sweeps up, and agrees that it was a storm.",
  defeat: "The gates stand open, and the town goes through them a street at a time.",
};

const GOAL = "Seal every Location, and leave no Great Old One standing.";
const scene = (name: "street" | "procession" | "storm") => (
  <Illustration card={{ icon: "", art: { scene: name } }} />
);

/** The Great Old One that is to blame, or else what the town has come to. */
function ruin(table: Table) {
  const { locations, final_act } = table.view;
  const foe = locations.flatMap(({ old_ones }) => old_ones).find(({ in_front }) => in_front);
  const cause = table.state.result?.ending === "great-old-one" ? foe?.id : final_act;
  return cause ? <Illustration card={cardOf(table, cause)} /> : scene("storm");
}

export const story: Story<View, GameEvent, Components> = {
  opening: ({ components }) => [
    {
      heading: "Cultistorm",
      title: "The Gates Are Open",
      text: components.story || DEFAULTS.story,
      goal: GOAL,
      art: scene("procession"),
    },
  ],

  moment(table, { event }) {
    if (event.type === "awakened") {
      const card = cardOf(table, event.old_one);
      return {
        heading: "A Great Old One awakens",
        title: card.name,
        text: card.story || card.flavour || DEFAULTS.awakening,
        art: <Figure card={card} setting="scene" />,
      };
    }
    if (event.type === "final-act-began") {
      const card = cardOf(table, event.source);
      return {
        heading: "The Final Act",
        title: card.name,
        text: card.story || card.flavour || DEFAULTS.finalAct,
        art: <Illustration card={card} />,
      };
    }
  },

  ending(table, won) {
    const act = table.view.final_act ? cardOf(table, table.view.final_act) : undefined;
    const outcome = won ? "victory" : "defeat";
    return {
      text: act?.[outcome] || table.components[outcome] || DEFAULTS[outcome],
      art: won ? scene("street") : ruin(table),
    };
  },

  portrait(table, seat) {
    const { id } = boardOf(table, seat);
    return <Portrait card={cardOf(table, id)} crop="face" madness={madnessOf(table, seat)} />;
  },
};
