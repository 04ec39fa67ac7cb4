import { savedServerGame } from "../../game/referees/savedServerGames";
import type { ModeWith } from "../../rules/modes";
import { useOpenGames } from "./figures";

export type SingleServerMode = ModeWith<{ kind: "single"; referee: "server" }>;
export type OpenRows = (mode: SingleServerMode) => number | undefined;

/**
 * Gives the rows played in a mode's open game, if there is one: as this browser last saw it, until the server
 * has said. It may have begun, or ended, on another device.
 */
export function useOpenRows(): OpenRows {
  const open = useOpenGames();
  return (mode) =>
    (open ? open.find((game) => game.mode === mode) : savedServerGame(mode).value)?.rows.length;
}
