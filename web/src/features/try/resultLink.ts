import { type Game, isLegal, statusOf } from "../../rules/game";
import { read, readToken, scramble, spell, tidyToken } from "./link";

// A result follows its code's token in a link: a letter for each peg played, masked by the token and by its
// place, then 3 that catch a slip. The last row of a win is the secret, so no row may be legible.
const CHECK_LETTERS = 3;

const digest = (letters: string) =>
  [...letters].reduce((sum, letter) => scramble(sum + letter.charCodeAt(0)), 0);

const mask = (token: string, place: number) => scramble(digest(token) + place) & 15;

const check = (token: string, pegs: string) =>
  spell(digest(token + pegs) % 16 ** CHECK_LETTERS, CHECK_LETTERS);

export function resultFor(token: string, { guesses }: Game): string {
  const pegs = [...guesses.join("")].map((peg, place) => spell(Number(peg) ^ mask(token, place), 1)).join("");
  return pegs + check(token, pegs);
}

/** The finished game in a link, or `null` if the link is damaged. */
export function readResult(token: string, typed: string): Game | null {
  const [sent, result] = [readToken(token), tidyToken(typed)];
  const pegs = result.slice(0, -CHECK_LETTERS);
  if (!sent || result !== pegs + check(token, pegs)) return null;
  const played = [...pegs].map((letter, place) => read(letter) ^ mask(token, place)).join("");
  const guesses = played.match(new RegExp(`.{1,${sent.rules.pegs}}`, "g")) ?? [];
  const moves = { ...sent, guesses, resigned: false };
  const game = { ...moves, resigned: statusOf(moves) === "playing" };
  return isLegal(game) ? game : null;
}
