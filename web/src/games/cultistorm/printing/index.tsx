// A pack's cards, sorted into the decks that the cardboard game has.
import type { DeckCard, PrintedBox, Printing } from "../../../editor/printing/printable";
import type { CardFace, Components } from "../../../generated/cultistorm";
import { count } from "../../../shell/text";
import { Face } from "../cards/Face";
import { iconOf, typeName } from "../lookups";

/** The types of card that belong to no Investigator, sect or set. */
const COMMON: [string, string][] = [
  ["location", "Locations"],
  ["cultist", "Cultists"],
  ["old-one", "Great Old Ones"],
  ["item", "Items and Unexpected Events"],
  ["terror", "Terror cards"],
  ["final-act", "Final Acts"],
  ["mode", "Difficulties"],
];

/** A back tells only the deck, and a Terror card's gems. */
function backOf({ type, gems }: CardFace, owner: string) {
  const plain = { type, name: "", flavour: "", icon: "", rules: [] };
  const title = type === "action" ? owner : typeName(plain);
  return { title: gems ? `${title}: ${count(gems, "gem")}` : title, icon: iconOf(plain) };
}

function factsOf({ gems, players = 0 }: CardFace) {
  return [
    gems && `${count(gems, "gem")}.`,
    players > 3 && `For ${players} players${players < 5 ? " or more" : ""}.`,
  ];
}

export default ((components) => {
  const all = Object.entries(components.cards);
  const printed = (key: string, owner: string, note?: string): DeckCard => {
    const card = components.cards[key] as CardFace;
    const notes = [note, ...factsOf(card)].filter(Boolean).join(" ");
    const drawn = <Face table={{ components }} card={key} note={notes} />;
    return {
      front: { key, name: card.name, drawn, footer: owner },
      back: backOf(card, owner),
      copies: card.copies ?? 1,
    };
  };
  const owned = all.flatMap(([key, { name, character, members }]): PrintedBox[] => {
    if (members?.length) {
      const cards = [key, ...members].map((one) => printed(one, name));
      return [{ title: name, decks: [{ title: name, cards }] }];
    }
    if (!character) return [];
    const levels = character.knowledge.map((one, n) => printed(one, name, `Level ${n + 1}.`));
    const deck = [...new Set(character.deck)].map((one) => printed(one, name));
    const decks = [
      { title: "Investigator and Knowledge", cards: [printed(key, name), ...levels] },
      { title: "Deck", cards: deck },
    ];
    return [{ title: name, decks }];
  });
  const members = new Set(all.flatMap(([, card]) => card.members ?? []));
  const common = COMMON.map(([type, title]) => {
    const keys = all.filter(([key, card]) => card.type === type && !members.has(key));
    const cards = keys.map(([key]) => printed(key, components.name));
    return { title, decks: [{ title, cards }] };
  });
  return [...common, ...owned];
}) satisfies Printing<Components>;
