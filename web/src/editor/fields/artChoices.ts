// The words that the picker offers for a drawing, each with a sample to show.
import type { Phrasing } from "../../generated/api";
import type { Art } from "../../generated/art";

export interface ArtChoice {
  /** A field of `Art`. */
  part: string;
  phrase: string;
  /** The words that it takes the place of. */
  rivals: string[];
  art: Art;
}

/** Rooms are drawn in the map's editor. */
const OF_ROOMS = ["room", "furnishings"];

export function artChoices(words: Phrasing[], art: Art): ArtChoice[] {
  const wordsOf = (part: string) =>
    words.filter(({ group }) => group === part).map(({ value }) => value);
  return words.flatMap(({ group: part = "", value }) => {
    const plain = part.replace(/_colour$/, "");
    const coloured = art[plain as keyof Art];
    if (OF_ROOMS.includes(part) || (plain !== part && !coloured)) return [];
    const phrase = plain === part ? value : `${value} ${coloured}`;
    return { part, phrase, rivals: wordsOf(plain), art: { ...showing(art, plain), [part]: value } };
  });
}

/** A drawing like this one in which a part can be seen. */
function showing(art: Art, part: string): Art {
  const { colour, emblem } = art;
  if (part === "colour") return art;
  if (part === "scene" || part === "staging") return { colour, emblem };
  if (part === "body" || part === "growth") return { body: "spawn", ...art };
  return art.face ? art : { colour, face: "woman" };
}

/** A drawing has one word for each part, which may follow a colour. */
export function toggled(written: string[], { phrase, rivals }: ArtChoice) {
  const others = written.filter((one) => !rivals.includes(one.split(" ").at(-1) as string));
  return written.includes(phrase) ? others : [...others, phrase];
}
