import type { Problem } from "../generated/api";
import { address } from "./address";

/** A failed request, with the server's message. Status 0 means that there was no response. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

interface Call {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  token?: string | null;
  password?: string;
  body?: object;
}

const basic = (password: string) =>
  `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`:${password}`)))}`;

export async function api<Answer>(route: string, { method, token, password, body }: Call = {}) {
  const response = await fetch(address(`api${route}`), {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(password && { Authorization: basic(password) }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, "The server cannot be reached. Try again in a moment.");
  });
  if (response.ok) return (await response.json()) as Answer;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.detail ?? `The server answered ${response.status}.`);
}

export const tableRoute = (code: string) => `/tables/${encodeURIComponent(code)}`;

export const replayPage = (code: string, game: number) => `replay/${code}/${game}`;
