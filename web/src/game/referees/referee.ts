import type { Code, Row } from "../../rules/clue";
import type { Rules, Status } from "../../rules/game";

/** What a player may know of a game. */
export interface GameView {
  /** `null` while the server is still opening the game; pegs can already be placed. */
  id: string | null;
  rules: Rules;
  rows: Row[];
  status: Status;
  secret: Code | null;
  points: number | null;
}

/**
 * How things stand with a referee. When it is `slow`, a request is still on its way; when `unreachable`, it
 * is tried again by itself. `signedOut` waits for a session, and `refused` for the player to ask again.
 */
export type Contact = "inTouch" | "slow" | "unreachable" | "signedOut" | "refused";

export const isAway = ({ contact }: Referee): boolean => contact === "slow" || contact === "unreachable";

/** Whoever holds the secret and gives the clues. Its fields are reactive. */
export interface Referee {
  /** Names this board in storage. */
  readonly name: string;
  /** Set where the server keeps the game. */
  readonly onServer?: true;
  readonly view: GameView;
  /** A guess that has no clue yet. */
  readonly unsent: Code | null;
  readonly contact: Contact;
  /** A guess that could not be played, handed back so that it isn't lost. */
  readonly refused: { code: Code } | null;
  guess(code: Code): void;
  resign(): void;
  /** Opens the next game. Nothing else takes a finished one off its board. */
  restart(): void;
}
