import { isDistinct, isSecret, MAX_COLOURS, randomBelow } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { MAX_ATTEMPTS, type Rules } from "../../rules/game";

// A link's token is the format's letter, 3 letters of random salt, the rules and secret masked by the salt,
// and 2 that catch a slip. It keeps a code from a friend's eyes, not from a programmer's. Format `w` masks 8
// letters. Format `v`, which masks 6 and is no longer written, is in links that people have already sent.
const LETTERS = "bcdfghjklmnpqrst";
const TOKEN = new RegExp(`^(v[${LETTERS}]{11}|w[${LETTERS}]{13})$`);

interface Sent {
  rules: Rules;
  secret: Code;
}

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

/** Of the 24 bits, the secret takes 15 and the rules 9; the salt's lowest bit is the repeats switch. */
function readNarrow(token: string): Sent | null {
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
  return rules.colours <= 8 ? { rules, secret } : null;
}

/** The shape's 12 bits are the attempts (5), colours (3), pegs (2), and the two switches. */
export function tokenFor(rules: Rules, secret: Code): string {
  const { pegs, colours, attempts, repeats } = rules;
  const switches = 2 * Number(isDistinct(rules)) + Number(repeats);
  const salt = randomBelow(2 ** 12);
  const shape =
    (((attempts ?? 0) << 7) | ((colours - 4) << 4) | ((pegs - 3) << 2) | switches) ^ shapeMask(salt);
  const code = Number(secret) ^ codeMask(salt);
  return `w${spell(salt, 3)}${spell(shape, 3)}${spell(code, 5)}${spell(check((salt << 12) | shape, code), 2)}`;
}

const shapeMask = (salt: number) => scramble(scramble(salt)) >> 12;
const codeMask = (salt: number) => scramble(salt) >> 4;

function readWide(token: string): Sent | null {
  const [salt, masked, code] = [read(token.slice(1, 4)), read(token.slice(4, 7)), read(token.slice(7, 12))];
  if (read(token.slice(12)) !== check((salt << 12) | masked, code)) return null;
  const shape = masked ^ shapeMask(salt);
  const rules: Rules = {
    pegs: 3 + ((shape >> 2) & 3),
    colours: 4 + ((shape >> 4) & 7),
    attempts: shape >> 7 || null,
    repeats: Boolean(shape & 1),
    guesses: shape & 2 ? "distinct" : undefined,
  };
  const secret = String(code ^ codeMask(salt)).padStart(rules.pegs, "0");
  return rules.colours <= MAX_COLOURS ? { rules, secret } : null;
}

/** A token without what a messaging app or a typist may have added. */
export const tidyToken = (typed: string): string => typed.toLowerCase().replace(/[^a-z]/g, "");

/** The game in a token, or `null` if the token is damaged. */
export function readToken(typed: string): Sent | null {
  const token = tidyToken(typed);
  const sent = TOKEN.test(token) && (token[0] === "v" ? readNarrow : readWide)(token);
  return sent && (sent.rules.attempts ?? 0) <= MAX_ATTEMPTS && isSecret(sent.rules, sent.secret)
    ? sent
    : null;
}
