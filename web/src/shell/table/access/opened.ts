import { signal } from "@preact/signals";

/** Which of the table's two text dialogs is open. Each has a key, a skip link and a button. */
export const opened = signal<"moves" | "board">();

export const open = (dialog: "moves" | "board") => () => (opened.value = dialog);
export const close = () => (opened.value = undefined);
