import type { Art } from "../../generated/art";

/** A masked guest for each seat. A face goes by the seat alone, so it tells nothing of a role. */
const GUESTS: Art[] = [
  { colour: "red", face: "woman", skin: "fair", hair: "bob", hat: "headband", clothes: "dress" },
  { colour: "blue", face: "man", skin: "dark", hat: "bowler", beard: "moustache", clothes: "suit" },
  { colour: "gold", face: "youth", skin: "tanned", hair: "curls", clothes: "scarf" },
  { colour: "violet", face: "man", age: "old", hair: "wild", beard: "beard", clothes: "coat" },
  { colour: "green", face: "woman", skin: "bronze", hair: "waves", hat: "cloche", clothes: "furs" },
  {
    colour: "pink",
    face: "youth",
    skin: "ruddy",
    hair: "short",
    hat: "flat-cap",
    clothes: "jersey",
  },
  { colour: "teal", face: "woman", skin: "dark", hair: "bun", clothes: "shawl" },
  {
    colour: "white",
    face: "man",
    skin: "pale",
    hat: "top-hat",
    beard: "goatee",
    clothes: "bow-tie",
  },
];

export const faceOf = (seat: number) => ({
  icon: "",
  art: { ...GUESTS[seat % GUESTS.length], eyewear: "domino", mood: "wry" } satisfies Art,
});
