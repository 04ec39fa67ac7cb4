import type { ComponentType } from "preact";
import { handedDown } from "../../shared/shell/handedDown";
import type { GameView } from "../referees/referee";
import type { EndedBoard } from "./Ending";

/** What features add to every board. What one screen adds to its own goes in `BoardProps`. */
export interface BoardExtras {
  /** In the menu, after "How to play". */
  MenuLinks: ComponentType<{ game: GameView }>;
  /** `Ending`, with the game's figures and the ways to learn from it. */
  Ending: ComponentType<EndedBoard>;
}

/** And to a board that the server referees. */
export interface ServerExtras {
  /** Draws nothing until the player's session has ended. */
  SignedOut: ComponentType;
  /** Takes the place of a board that the server keeps for holders of the Pass. */
  PassNeeded: ComponentType<{ title: string; onUnlocked(): void }>;
}

export const [BoardExtrasProvider, useBoardExtras] = handedDown<BoardExtras>();
export const [ServerExtrasProvider, useServerExtras] = handedDown<ServerExtras>();
