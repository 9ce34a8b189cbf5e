// Questions about a draft, which are asked again as it changes.
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, job } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import type { Tree } from "../draft/tree";

// In milliseconds.
const RETRY_DELAY = 2000;
export const QUICK_TIMEOUT = 20_000;
/** No answer, too many requests, and a busy server. */
const PASSING = [0, 429, 503];

export const serverIsDown = signal(false);

export const aboutGame = <Answer>(game: string, route: string) =>
  job<Answer>(`/editor/${encodeURIComponent(game)}/${route}`, {
    method: "GET",
    password: tablePassword.peek(),
  });

export async function ask<Answer>(route: string, data: Tree, rest = {}, timeout?: number) {
  const body = { draft: { data }, ...rest };
  try {
    const call = { body, password: tablePassword.peek() };
    const answer = await job<Answer>(`/editor/${route}`, call, timeout);
    serverIsDown.value = false;
    return answer;
  } catch (error) {
    serverIsDown.value = (error as ApiError).status === 0;
    throw error;
  }
}

export interface Answered<Question, Answer> {
  /** The last question that was answered, and its answer. */
  last?: { question: Question; answer: Answer };
  /** Why the server would not answer a later one. */
  refusal?: string;
  /** The newest question has yet to be answered. */
  pending: boolean;
  /** The server was away or busy, and will be asked again. */
  stalled?: boolean;
}

/**
 * Keeps an answer up to date, once the question has stood for `delay` ms. One request is on its way
 * at a time, so answers come in order, and fast typing builds no queue. `undefined` asks nothing.
 */
export function useAnswer<Question, Answer>(
  question: Question | undefined,
  send: (question: Question) => Promise<Answer>,
  delay: number,
): Answered<Question, Answer> {
  type State = Omit<Answered<Question, Answer>, "pending"> & { settled?: Question };
  const [state, setState] = useState<State>({});
  const busy = useRef(false);
  const pending = question !== undefined && question !== state.settled;
  useEffect(() => {
    if (!pending || busy.current) return;
    const request = async () => {
      busy.current = true;
      const next = await send(question).then(
        (answer): State => ({ last: { question, answer }, settled: question }),
        ({ status, message }: ApiError): State =>
          PASSING.includes(status)
            ? { ...state, stalled: true }
            : { last: state.last, refusal: message, settled: question },
      );
      busy.current = false;
      setState(next);
    };
    const timer = setTimeout(request, state.stalled ? RETRY_DELAY : state.last ? delay : 0);
    return () => clearTimeout(timer);
  }, [question, state]);
  return {
    last: state.last,
    refusal: pending ? undefined : state.refusal,
    pending,
    stalled: pending && state.stalled,
  };
}
