import { wide } from "../../settings";
import { storedSignal } from "../../storage";

/** The latest answer to "Can you see the television?", after the code of the table it was for. */
const answer = storedSignal<string>("television", "");

export const televisionAnswered = (code: string) => answer.value.startsWith(`${code} `);

/** Until its player says, a phone is taken to be in the room, and a laptop to be elsewhere. */
export const seesTelevision = (code: string) =>
  televisionAnswered(code) ? answer.value === `${code} yes` : !wide.value;

export function answerTelevision(code: string, sees: "yes" | "no") {
  answer.value = `${code} ${sees}`;
}
