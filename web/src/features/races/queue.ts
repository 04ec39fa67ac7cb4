import { api, call, callAsPlayer, PAGE_HEADERS } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { withCode } from "../rooms/room";

export type Waiting = Schemas["Waiting"];

let last: Promise<unknown> = Promise.resolve();

/** One request at a time: one that was overtaken by its own withdrawal would leave a ghost in the queue. */
function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const answer = last.then(request);
  last = answer.catch(() => {});
  return answer;
}

/** Joins the queue, or stays in it. `after` is the race whose rival comes first. */
export const askForRival = (after: string | null): Promise<Waiting> =>
  inTurn(() =>
    callAsPlayer(() =>
      after ? api.POST("/api/v1/races/{code}/again", withCode(after)) : api.POST("/api/v1/races/queue"),
    ),
  );

export const askForComputer = (): Promise<Waiting> => inTurn(() => call(api.POST("/api/v1/races/computer")));

/** Goes out even from a tab that is closing. If it is lost, the server forgets the player by itself. */
export const leaveNow = (): Promise<unknown> =>
  fetch("/api/v1/races/queue", {
    method: "DELETE",
    headers: PAGE_HEADERS,
    keepalive: true,
    signal: AbortSignal.timeout(5000),
  }).catch(() => {});

export const leaveQueue = (): Promise<unknown> => inTurn(leaveNow);
