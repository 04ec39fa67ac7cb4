import { isSecret, randomBelow } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { MAX_ATTEMPTS, type Rules } from "../../rules/game";

// A link's token is 12 letters: the format's letter, 3 of random salt, 6 of rules and secret masked by
// the salt, and 2 that catch a slip. It keeps a code from a friend's eyes, not from a programmer's.
const LETTERS = "bcdfghjklmnpqrst";
const FORMAT = "v";
const TOKEN = new RegExp(`^${FORMAT}[${LETTERS}]{11}$`);

export const spell = (value: number, length: number) =>
  [...value.toString(16).padStart(length, "0")].map((digit) => LETTERS[parseInt(digit, 16)]).join("");

export const read = (letters: string) =>
  [...letters].reduce((value, letter) => value * 16 + LETTERS.indexOf(letter), 0);

/** 24 bits that change wholly with `value`. */
export function scramble(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(once ^ (once >>> 15), 0x85ebca6b) >>> 8;
}

const check = (salt: number, masked: number) => scramble(scramble(masked) + salt) & 255;

export function tokenFor({ pegs, colours, attempts, repeats }: Rules, secret: Code): string {
  const code = parseInt([...secret].map((peg) => Number(peg) - 1).join(""), 8);
  const shape = ((attempts ?? 0) << 4) | ((colours - 4) * 2 + pegs - 4);
  // Of the 24 bits, the secret takes 15 and the shape 9; the salt's lowest bit is the repeats switch.
  const salt = randomBelow(2 ** 11) * 2 + Number(repeats);
  const masked = ((shape << 15) | code) ^ scramble(salt);
  return FORMAT + spell(salt, 3) + spell(masked, 6) + spell(check(salt, masked), 2);
}

/** A token without what a messaging app or a typist may have added. */
export const tidyToken = (typed: string): string => typed.toLowerCase().replace(/[^a-z]/g, "");

/** The game in a token, or `null` if the token is damaged. */
export function readToken(typed: string): { rules: Rules; secret: Code } | null {
  const token = tidyToken(typed);
  if (!TOKEN.test(token)) return null;
  const [salt, masked] = [read(token.slice(1, 4)), read(token.slice(4, 10))];
  if (read(token.slice(10)) !== check(salt, masked)) return null;
  const packed = masked ^ scramble(salt);
  const [attempts, size] = [packed >> 19, (packed >> 15) & 15];
  const rules = {
    pegs: 4 + (size & 1),
    colours: 4 + (size >> 1),
    attempts: attempts || null,
    repeats: salt % 2 === 1,
  };
  const secret = [...(packed & 0x7fff).toString(8).padStart(rules.pegs, "0")]
    .map((peg) => Number(peg) + 1)
    .join("");
  return rules.colours <= 8 && attempts <= MAX_ATTEMPTS && isSecret(rules, secret) ? { rules, secret } : null;
}
