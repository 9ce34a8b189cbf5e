const list = new Intl.ListFormat("en-GB");

/** "Ada, Bo and Cy". */
export const listing = (names: string[]) => list.format(names);

/** "1 card", "2 cards". */
export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "40 KB", "1.2 MB". */
export const fileSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** The numbers from 0 up to, but without, `length`. */
export const range = (length: number) => Array.from({ length }, (_, index) => index);
