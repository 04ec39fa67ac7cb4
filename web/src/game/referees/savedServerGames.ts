import * as v from "valibot";
import type { ApiGame } from "../../shared/api/types";
import { forget, type Persisted, persisted, storedNames } from "../../shared/storage/persisted";
import { codeShape, rowShape, rulesShape } from "../../shared/storage/shapes";

const OPEN = "server.";
const RESULTS = "results";
const MOST_RESULTS = 20;

// What the player has seen of an open game, and the guess that waits for its clue. Never a secret.
const openShape = v.nullable(
  v.object({
    id: v.nullable(v.string()),
    rules: rulesShape,
    rows: v.array(rowShape),
    unsent: v.nullable(codeShape),
    /** A daily's date and closing time, so that its board can tell that it has closed with no server. */
    daily: v.optional(v.object({ day: v.string(), deadline: v.string() })),
  }),
);
export type OpenGame = v.InferOutput<typeof openShape>;

/** The open game of the board called `name`. */
export const savedServerGame = (name: string): Persisted<OpenGame> =>
  persisted<OpenGame>(OPEN + name, openShape, null);

const endedShape = v.object({
  id: v.string(),
  rules: rulesShape,
  rows: v.array(rowShape),
  status: v.picklist(["won", "lost"]),
  secret: v.nullable(codeShape),
});
const resultShape = v.object({
  board: v.string(),
  game: v.custom<ApiGame>((game) => v.is(endedShape, game)),
});

/** The server's last answer about each board's finished game, oldest first. */
const results = () => persisted(RESULTS, v.array(resultShape), []);

export const savedResult = (name: string): ApiGame | undefined =>
  results().value.find(({ board }) => board === name)?.game;

/** Keeps a finished game on its board, or with `null` clears the board. */
export function saveResult(name: string, game: ApiGame | null): void {
  const others = results().value.filter(({ board }) => board !== name);
  if (game) results().value = [...others, { board: name, game }].slice(-MOST_RESULTS);
  else if (savedResult(name)) results().value = others;
}

/** The name of every board on which this browser has shown an open game of the server's. */
export const openServerBoards = (): string[] =>
  storedNames(OPEN)
    .map((name) => name.slice(OPEN.length))
    .filter((name) => savedServerGame(name).value);

/** For when another player takes over this browser. */
export function forgetServerGames(): void {
  for (const name of storedNames(OPEN)) {
    forget(name);
    forget(name.replace(OPEN, "draft."));
  }
  forget(RESULTS);
}
