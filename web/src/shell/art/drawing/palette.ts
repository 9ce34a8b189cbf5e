import type { Art, Colour, Skin } from "../../../generated/art";

export const INK = "#0a0810";
export const BONE = "#efe4c8";
export const BRASS = "#d9a843";
export const STEEL = "#aab6bd";
export const WOOD = "#6b4428";
export const BLOOD = "#a5121a";

/** Each colour as paint, and as light. */
export const COLOURS: Record<Colour, [paint: string, light: string]> = {
  red: ["#a92c2a", "#ff8a66"],
  orange: ["#c25e22", "#ffb25c"],
  gold: ["#c99c36", "#ffe388"],
  olive: ["#69702f", "#dbe67c"],
  green: ["#2f7d52", "#96f2a8"],
  teal: ["#1f7a7c", "#86f0e2"],
  blue: ["#3567a8", "#9ccfff"],
  navy: ["#25345e", "#93a9f5"],
  violet: ["#66409c", "#d6aaff"],
  pink: ["#b84f83", "#ffb0d8"],
  brown: ["#674028", "#efbd85"],
  white: ["#dcd6c4", "#fffbea"],
  grey: ["#7f858a", "#d5e2e6"],
  black: ["#24212e", "#aaa6c9"],
};

export const SKINS: Record<Skin, string> = {
  pale: "#efd5bc",
  fair: "#e8b88f",
  ruddy: "#dc9970",
  tanned: "#c98f5a",
  bronze: "#a86b40",
  dark: "#7f4d31",
  ashen: "#b4bdb0",
};

/** From `from` at 0 to `to` at 1. Both are written `#rrggbb`. */
export function mix(from: string, to: string, share: number) {
  const channel = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Shadows lean to violet, which keeps skin from turning muddy. */
export const shade = (colour: string, depth = 0.55) => mix(colour, "#170a22", depth);
export const tint = (colour: string, share = 0.3) => mix(colour, "#fff4d6", share);

export const paintOf = (word: Art["colour"], usual: Colour) => COLOURS[word ?? usual][0];
export const lightOf = (word: Art["colour"], usual: Colour) => COLOURS[word ?? usual][1];
