import type { Client } from "openapi-fetch";
import { Problem, Unreachable } from "./problems";
import { keyFor } from "./retries";
import type { paths } from "./schema";
import { beginSession, watchSession } from "./session";
import slowRoutes from "./slowRoutes.json";
import type { Schemas } from "./types";

const SLOW_ROUTES = new RegExp(slowRoutes);
const PATIENCE_MILLISECONDS = 10_000;
/** For the routes that the server marks as slow, where the last of a class waits for all the others. */
const SLOW_PATIENCE_MILLISECONDS = 60_000;

async function send(request: Request): Promise<Response> {
  const slow = SLOW_ROUTES.test(`${request.method} ${new URL(request.url).pathname}`);
  const signal = AbortSignal.timeout(slow ? SLOW_PATIENCE_MILLISECONDS : PATIENCE_MILLISECONDS);
  if (request.method === "GET") return fetch(request, { signal });
  const { key, succeeded } = keyFor(request.method, request.url, await request.clone().text());
  request.headers.set("Idempotency-Key", key);
  const response = await fetch(request, { signal });
  // An answer can be cut after its headers, and a captive portal answers 200 with a page of its own.
  if (response.ok && response.status !== 204) await response.clone().json();
  if (response.ok) succeeded();
  return response;
}

// No other site can send this header, so it tells the server that the cookie may count.
export const PAGE_HEADERS = { "X-Requested-With": "pegwise" };

/** Each hears every answer, with the route that it came from. */
export const answerListeners: ((response: Response, route: string) => void)[] = [];

interface Options {
  params?: { path?: Record<string, string>; query?: Record<string, unknown> };
  body?: unknown;
  headers?: Record<string, string>;
  parseAs?: "blob";
}

async function exchange(
  method: string,
  route: string,
  { params = {}, body, headers, parseAs }: Options = {},
) {
  const path = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params.path?.[name] ?? ""));
  const pairs = Object.entries(params.query ?? {}).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  const response = await send(
    new Request(pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path, {
      method,
      body: JSON.stringify(body),
      headers: { ...PAGE_HEADERS, ...(body ? { "Content-Type": "application/json" } : {}), ...headers },
    }),
  );
  for (const hear of answerListeners) hear(response, route);
  if (!response.ok) return { response, error: await response.json().catch(() => undefined) };
  return { response, data: response.status === 204 ? undefined : await response[parseAs ?? "json"]() };
}

/** It has the types of openapi-fetch, and not its code, which would add 2 kB to the first download. */
export const api = Object.fromEntries(
  ["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => [method, exchange.bind(null, method)]),
) as unknown as Pick<Client<paths>, "GET" | "POST" | "PUT" | "PATCH" | "DELETE">;

type Exchange<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The answer's body. Throws a `Problem`, or `Unreachable`. */
export async function call<T>(sent: Exchange<T>): Promise<T> {
  const hasEnded = watchSession();
  const { data, error, response } = await sent.catch((cause) => {
    throw new Unreachable(String(cause));
  });
  if (response.ok) return data as T;
  const problem = error as Schemas["Problem"] | undefined;
  // An answer with no code comes from a proxy or a captive portal, not from the game.
  if (response.status >= 500 || !problem?.code) throw new Unreachable(response.statusText);
  const ended = problem.code === "not_signed_in" && hasEnded(problem.rule === "ended");
  throw new Problem(
    ended ? { ...problem, code: "session_ended" } : problem,
    Number(response.headers.get("Retry-After")),
  );
}

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof Problem && error.code === code;

/** Whether the server knows no player here: none yet, or none any more. */
export const isSignedOut = (error: unknown): boolean =>
  isRefusal(error, "not_signed_in") || isRefusal(error, "session_ended");

let becomingGuest: Promise<unknown> | null = null;
let guestsMade = 0;

/** Like `call`, but a visitor who has never been anyone becomes a guest first. */
export async function callAsPlayer<T>(request: () => Exchange<T>): Promise<T> {
  const guestsBefore = guestsMade;
  try {
    return await call(request());
  } catch (error) {
    if (!isRefusal(error, "not_signed_in")) throw error;
  }
  // Calls that left together share one guest, even one whose refusal comes after that guest is made.
  if (guestsMade === guestsBefore) {
    becomingGuest ??= call(api.POST("/api/v1/guests"))
      .then(() => {
        guestsMade++;
        beginSession();
      })
      .finally(() => (becomingGuest = null));
    await becomingGuest;
  }
  return call(request());
}
