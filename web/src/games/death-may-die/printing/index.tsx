// A pack's cards, sorted into the boxes and decks that the cardboard game has.
import type { DeckCard, PrintedBox, Printing } from "../../../editor/printing/printable";
import type { CardFace, Components, EpisodeFace } from "../../../generated/death-may-die";
import { count, listing } from "../../../shell/text";
import { Face } from "../cards/Face";
import { cardOf, iconOf, typeOf } from "../lookups";
import { ElderOneSheet, EpisodeSheet } from "./Sheets";

/** Any number of investigators can have a status. */
const STATUS_COPIES = 5;
const SIDES = ["item", "companion", "condition"];

function backOf(type: string) {
  const plain = { id: "", type, name: "", flavour: "", icon: "", rules: [] };
  return { title: typeOf(plain), icon: iconOf(plain) };
}

class Printer {
  constructor(
    private readonly components: Components,
    private readonly owner: string,
  ) {}

  face = (key: string) => cardOf({ components: this.components }, key);

  /** `facts` are what the screen shows elsewhere than on the card. */
  card(key: string, facts: Record<string, string | undefined> = {}): DeckCard {
    const card = this.face(key);
    const told = Object.entries(facts).flatMap(([heading, text]) =>
      text ? { heading, text } : [],
    );
    const drawn = (
      <Face card={card}>
        {told.map(({ heading, text }) => (
          <p key={heading}>
            <b>{heading}: </b>
            {text}
          </p>
        ))}
      </Face>
    );
    return {
      front: { key, name: card.name, drawn, footer: this.owner },
      back: backOf(card.type),
      copies: card.type === "mythos" ? (card.supply ?? 1) : 1,
    };
  }

  piece = (key: string) => {
    const { type, supply } = this.face(key);
    const noun = { "enemy-kind": "figure", "token-kind": "token" }[type];
    return this.card(key, { "In the box": noun && `${count(supply ?? 0, noun)}.` });
  };

  discovery = (key: string) => {
    const names = this.face(key).sides?.map((side) => this.face(side).name) ?? [];
    return this.card(key, { "Its find": names.length ? `${names.join(" / ")}.` : undefined });
  };

  /** A Discovery card's sides are the two faces of a card of their own, so it can be flipped. */
  find = (discovery: string) => {
    const { name, sides = [] } = this.face(discovery);
    const [left, right] = sides.map((side) => this.card(side, { From: `${name}.` }));
    return left ? [{ ...left, reverse: right?.front }] : [];
  };

  /** The Conditions of a box or an insanity that are no side of a Discovery card. */
  statuses(keys: string[]) {
    return keys.map((key) => ({ ...this.card(key), copies: STATUS_COPIES }));
  }
}

export default ((components) => {
  const all: [string, CardFace][] = Object.entries(components.cards);
  const ofType = (type: string) => all.flatMap(([key, card]) => (card.type === type ? key : []));
  const finds = new Set(ofType("discovery").flatMap((key) => components.cards[key]?.sides ?? []));
  const statuses = SIDES.flatMap(ofType).filter((key) => !finds.has(key));
  const statusesOf = (id: string) => statuses.filter((key) => key.startsWith(`${id}/`));
  const nameOf = (key: string) => cardOf({ components }, key).name;

  const episodeBox = ([id, episode]: [string, EpisodeFace]): PrintedBox => {
    const title = nameOf(episode.card);
    const printer = new Printer(components, title);
    const reference = [
      printer.card(episode.card, { Goal: episode.goal }),
      ...[...episode.actions, ...Object.values(episode.kinds)].map(printer.piece),
    ];
    const drawn = <EpisodeSheet components={components} box={episode} />;
    return {
      title,
      sheet: { key: episode.card, title, drawn },
      decks: [
        { title: "Episode, actions and pieces", cards: reference },
        { title: "Mythos", cards: episode.mythos.map((key) => printer.card(key)) },
        { title: "Discovery", cards: episode.discoveries.map(printer.discovery) },
        { title: "Finds", cards: episode.discoveries.flatMap(printer.find) },
        { title: "Conditions", cards: printer.statuses(statusesOf(id)) },
      ],
    };
  };

  const elderOnes = Object.entries(components.elder_ones).map(([id, elderOne]): PrintedBox => {
    const title = nameOf(elderOne.card);
    const printer = new Printer(components, title);
    const stages = elderOne.stages.map((key, index) =>
      new Printer(components, `${title}, stage ${index + 1}`).card(key),
    );
    const reference = [elderOne.card, ...Object.values(elderOne.kinds)].map(printer.piece);
    const drawn = <ElderOneSheet components={components} box={elderOne} />;
    return {
      title,
      sheet: { key: elderOne.card, title, drawn },
      decks: [
        { title: "Elder One and pieces", cards: reference },
        { title: "Stages", cards: stages },
        { title: "Mythos", cards: elderOne.mythos.map((key) => printer.card(key)) },
        { title: "Conditions", cards: printer.statuses(statusesOf(id)) },
      ],
    };
  });

  const printer = new Printer(components, components.name);
  const inBoxes = new Set(
    Object.keys({ ...components.episodes, ...components.elder_ones }).flatMap(statusesOf),
  );
  const common = {
    Investigators: Object.values(components.investigators).map(({ card, title, skills }) =>
      printer.card(card, { "Known as": title, Skills: `${listing(skills.map(nameOf))}.` }),
    ),
    Skills: ofType("skill").map((key) => printer.card(key)),
    Insanities: [
      ...ofType("insanity").map((key) => printer.card(key)),
      ...printer.statuses(statuses.filter((key) => !inBoxes.has(key))),
    ],
    Difficulties: ofType("mode").map((key) => printer.card(key)),
  };
  return [
    ...Object.entries(components.episodes).map(episodeBox),
    ...elderOnes,
    ...Object.entries(common).map(([title, cards]) => ({ title, decks: [{ title, cards }] })),
  ];
}) satisfies Printing<Components>;
