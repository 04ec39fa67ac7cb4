import createClient from "openapi-fetch";
import { noticeState } from "../fairplay/noticeState";
import { Problem, Unreachable } from "./problems";
import type { paths } from "./schema";
import type { Schemas } from "./types";

const PATIENCE_MILLISECONDS = 10_000;

export const api = createClient<paths>({
  // No other site can send this header, so it tells the server that the cookie may count.
  headers: { "X-Requested-With": "pegwise" },
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }),
});

type Exchange<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The answer's body. Throws a `Problem`, or `Unreachable`. */
export async function call<T>(exchange: Exchange<T>): Promise<T> {
  const { data, error, response } = await exchange.catch((cause) => {
    throw new Unreachable(String(cause));
  });
  noticeState.value =
    response.headers.get("Pegwise-Notices") ?? (response.status === 401 ? "none" : noticeState.peek());
  if (response.ok) return data as T;
  const problem = error as Schemas["Problem"] | undefined;
  // An answer with no code comes from a proxy or a captive portal, not from the game.
  throw response.status < 500 && problem?.code
    ? new Problem(problem, Number(response.headers.get("Retry-After")))
    : new Unreachable(response.statusText);
}

export const isSignedOut = (error: unknown): boolean =>
  error instanceof Problem && error.code === "not_signed_in";

let becomingGuest: Promise<unknown> | null = null;
let guestsMade = 0;

/** Like `call`, but a visitor with no cookie becomes a guest first. */
export async function callAsPlayer<T>(request: () => Exchange<T>): Promise<T> {
  const guestsBefore = guestsMade;
  try {
    return await call(request());
  } catch (error) {
    if (!isSignedOut(error)) throw error;
  }
  // Calls that left together share one guest, even one whose refusal comes after that guest is made.
  if (guestsMade === guestsBefore) {
    becomingGuest ??= call(api.POST("/api/v1/guests"))
      .then(() => guestsMade++)
      .finally(() => (becomingGuest = null));
    await becomingGuest;
  }
  return call(request());
}
