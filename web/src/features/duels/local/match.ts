import * as v from "valibot";
import type { Code } from "../../../rules/clue";
import { duelOutcome, type Outcome } from "../../../rules/duel";
import { type Game, isLegal, type Rules, statusOf } from "../../../rules/game";
import { codeShape, rulesShape, wholeNumber } from "../../../shared/storage/shapes";

export const LONGEST_NAME = 20;

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const other = (seat: Seat): Seat => (seat ? 0 : 1);

const seatShape = v.picklist(SEATS);
const playerShape = v.object({
  name: v.string(),
  /** In the rounds before this one. */
  wins: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** The secret that this player set. */
  secret: v.nullable(codeShape),
  guesses: v.array(codeShape),
});
const fields = v.object({
  id: v.string(),
  rules: rulesShape,
  round: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  players: v.tuple([playerShape, playerShape]),
  /** Who gave up, in order. */
  quitters: v.array(seatShape),
  /** Whose board is on screen. */
  turn: seatShape,
  /** That player is reading their clue, before the device changes hands. */
  paused: v.boolean(),
  /** The loser chose not to play on. */
  closed: v.boolean(),
});

/** Pass and play: this round, and the score of those before. Every function here returns a new one. */
export type Match = v.InferOutput<typeof fields>;

export const matchShape = v.pipe(
  fields,
  v.check((match) => setter(match) !== null || SEATS.every((seat) => isLegal(gameOf(match, seat)))),
);

function round(id: string, rules: Rules, number: number, names: string[], wins: number[]): Match {
  const player = (seat: Seat) => ({
    name: names[seat] ?? "",
    wins: wins[seat] ?? 0,
    secret: null,
    guesses: [],
  });
  const players: Match["players"] = [player(0), player(1)];
  return {
    id,
    rules,
    round: number,
    players,
    quitters: [],
    turn: number % 2 ? 0 : 1,
    paused: false,
    closed: false,
  };
}

export const newMatch = (id: string, rules: Rules, names: string[]): Match => round(id, rules, 1, names, []);

/** The next round, which the other player starts. */
export function rematch(match: Match): Match {
  const names = match.players.map(({ name }) => name);
  return round(match.id, match.rules, match.round + 1, names, score(match));
}

/** Who has still to set a secret. The one who guesses first sets theirs last, and so keeps the device. */
export function setter({ players, turn }: Match): Seat | null {
  return [other(turn), turn].find((seat) => players[seat].secret === null) ?? null;
}

export const gameOf = ({ rules, players, quitters }: Match, seat: Seat): Game => ({
  rules,
  secret: players[other(seat)].secret ?? "",
  guesses: players[seat].guesses,
  resigned: quitters.includes(seat),
});

export const outcomeOf = (match: Match, seat: Seat): Outcome | null =>
  duelOutcome(gameOf(match, seat), gameOf(match, other(seat)), match.quitters[0] === other(seat));

const isPlaying = (match: Match, seat: Seat) => statusOf(gameOf(match, seat)) === "playing";

export const isDecided = (match: Match): boolean => SEATS.every((seat) => outcomeOf(match, seat));

export const isOver = (match: Match): boolean =>
  match.closed || !SEATS.some((seat) => isPlaying(match, seat));

export const score = (match: Match): number[] =>
  SEATS.map((seat) => match.players[seat].wins + Number(outcomeOf(match, seat) === "won"));

/** Who guesses next: the other player whenever they can, so the second always gets the matching turn. */
export const nextTurn = (match: Match): Seat =>
  isPlaying(match, other(match.turn)) ? other(match.turn) : match.turn;

function withPlayer(match: Match, seat: Seat, change: Partial<Match["players"][Seat]>): Match {
  const players: Match["players"] = [...match.players];
  players[seat] = { ...players[seat], ...change };
  return { ...match, players };
}

export const withSecret = (match: Match, seat: Seat, secret: Code): Match =>
  withPlayer(match, seat, { secret });

const afterMove = (before: Match, moved: Match): Match => ({
  ...moved,
  paused: nextTurn(moved) !== moved.turn || isDecided(moved) !== isDecided(before),
});

export function withGuess(match: Match, code: Code): Match {
  const { turn, players, paused } = match;
  if (paused || !isPlaying(match, turn)) return match;
  return afterMove(match, withPlayer(match, turn, { guesses: [...players[turn].guesses, code] }));
}

export function withResignation(match: Match): Match {
  if (!isPlaying(match, match.turn)) return match;
  return afterMove(match, { ...match, quitters: [...match.quitters, match.turn] });
}

export const passed = (match: Match): Match => ({ ...match, turn: nextTurn(match), paused: false });

export const closed = (match: Match): Match => ({ ...match, closed: true });
