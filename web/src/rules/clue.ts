/** A string of digits, one per peg: 1 to 9, then 0 for the tenth colour. */
export type Code = string;

export const digitOf = (colour: number): string => String(colour % 10);

export const colourOf = (digit: string | number): number => Number(digit) || 10;

export const coloursIn = (code: Code): number[] => [...code].map(colourOf);

export interface Clue {
  exact: number;
  misplaced: number;
}

export interface Row extends Clue {
  code: Code;
}

/** The clue that `guess` earns. Exact pegs count first, and each peg of the secret counts once. */
export function score(secret: Code, guess: Code): Clue {
  const unmatched = [...secret];
  let exact = 0;
  let found = 0;
  for (let place = 0; place < guess.length; place++) {
    const peg = guess.charAt(place);
    if (peg === secret[place]) exact++;
    const match = unmatched.indexOf(peg);
    if (match >= 0) {
      unmatched.splice(match, 1);
      found++;
    }
  }
  return { exact, misplaced: found - exact };
}
