import type { ComponentType } from "preact";
import type { Code } from "../../rules/clue";
import type { Game, Rules } from "../../rules/game";
import type { Palette } from "../../rules/modes";
import { handedDown } from "../../shared/shell/handedDown";
import type { GameView } from "../referees/referee";

export interface ReviewedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Hints reveal the slots from the left. For each one taken, the rows that had been played by then. */
  hints?: number[];
  /** Whose game it is, where two share the device. */
  player?: string;
}

/** What features add to every board. What one screen adds to its own goes in `BoardProps`. */
export interface BoardExtras {
  /** In the menu, after "How to play". */
  MenuLinks: ComponentType<{ game: GameView }>;
  /** The address of a finished game's review. */
  reviewLink(game: ReviewedGame, palette: Palette): string;
  /** Offers a finished game's secret to a friend. */
  SendCode: ComponentType<{ rules: Rules; secret: Code }>;
  /** Draws nothing until the player's session has ended. */
  SignedOut: ComponentType;
  /** Takes the place of a board that the server keeps for holders of the Pass. */
  PassNeeded: ComponentType<{ title: string; onUnlocked(): void }>;
}

export const [BoardExtrasProvider, useBoardExtras] = handedDown<BoardExtras>();
