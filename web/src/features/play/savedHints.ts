import * as v from "valibot";
import { savedGame } from "../../game/referees/browserReferee";
import { persisted } from "../../shared/storage/persisted";
import { wholeNumber } from "../../shared/storage/shapes";

export const MAX_HINTS = 3;

const game = v.nullable(v.string());
const shape = v.nullable(v.object({ game, rows: v.pipe(v.array(v.number()), v.maxLength(MAX_HINTS)) }));

// The first release only counted hints. Taken as just given, they make no earlier row look careless.
const counted = v.pipe(
  v.object({ game, given: wholeNumber(0, MAX_HINTS) }),
  v.transform(({ game, given }) => ({
    game,
    rows: Array<number>(given).fill(savedGame("practice").value?.game.guesses.length ?? 0),
  })),
);

/** For each hint of a Practice game, the rows that had been played when it was taken. */
export const savedHints = () => persisted("hintRows", shape, null, { name: "hints", schema: counted });
