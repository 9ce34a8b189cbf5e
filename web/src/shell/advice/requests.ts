import { ApiError, api, tableRoute } from "../api";

const BUSY = 503;
const RETRY_MILLISECONDS = 2000;

interface AdviceOptions {
  asPlayer: boolean;
  /** Called with the server's reason for a 503. Returns whether to retry. */
  whileBusy(message: string): boolean;
}

/** Retries while the expert is busy, which can take a while in a table's first game. */
export async function fetchAdvice<Answer>(
  code: string,
  route: string,
  { asPlayer, whileBusy }: AdviceOptions,
) {
  for (;;) {
    try {
      return await api<Answer>(tableRoute(code) + route, { asPlayer });
    } catch (error) {
      const busy = error instanceof ApiError && error.status === BUSY;
      if (!busy || !whileBusy(error.message.replace(/ Try again.*/, ""))) throw error;
      await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    }
  }
}

/** Rounding never turns a slim chance into none, or a good one into a certainty. */
export function percent(chance: number) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-6) return "<1%";
  return whole === 100 && chance < 1 - 1e-6 ? ">99%" : `${whole}%`;
}
