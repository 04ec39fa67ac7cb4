import type { ComponentType } from "preact";
import type { Game } from "../../rules/game";
import type { Palette } from "../../rules/modes";
import { handedDown } from "../../shared/shell/handedDown";
import type { GameView, Referee } from "../referees/referee";

export interface ReviewedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Hints reveal the slots from the left. For each one taken, the rows that had been played by then. */
  hints?: number[];
  /** Whose game it is, where two share the device. */
  player?: string;
}

export interface LaurelsProps {
  referee: Referee;
  game: ReviewedGame;
  /** Whether it ended under the player's eyes. */
  fresh: boolean;
  /** False where the result is not this game's alone. */
  praised: boolean;
}

/** What features add to every board. What one screen adds to its own goes in `BoardProps`. */
export interface BoardExtras {
  /** In the menu, after "How to play". */
  MenuLinks: ComponentType<{ game: GameView }>;
  /** The address of a finished game's review. */
  reviewLink(game: ReviewedGame, palette: Palette): string;
  /** Shares a finished game, and offers its secret to a friend. */
  SendCode: ComponentType<{ game: ReviewedGame }>;
  /** Skill, praise and whatever the game has brought, inside its result. */
  Laurels: ComponentType<LaurelsProps>;
  /** Draws nothing until the player's session has ended. */
  SignedOut: ComponentType;
  /** Takes the place of a board that the server keeps for holders of the Pass. */
  PassNeeded: ComponentType<{ title: string; onUnlocked(): void }>;
}

export const [BoardExtrasProvider, useBoardExtras] = handedDown<BoardExtras>();
