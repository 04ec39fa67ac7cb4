import { openGame, UNRANKED_BOARD } from "../../game/referees/savedBrowserGames";
import { savedServerGame } from "../../game/referees/savedServerGames";
import type { Code } from "../../rules/clue";
import { MODES, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { pegsPicture, type TileProps } from "../../shared/ui/Tile";
import { today } from "../dailies/today";
import { resumeTile, type SingleMode } from "./resumeTile";
import { resumesUnranked, unrankedRows } from "./unranked";

const offlineText = textsOf("offline");

export const SINGLE_MODES = modesWith({ kind: "single" });

/** A server's game is as this browser last saw it, until the server has said: it may have moved on another device. */
function guessesIn(mode: SingleMode): Code[] | undefined {
  if (MODES[mode].referee === "browser") return openGame(mode)?.guesses;
  if (mode === "solo" && resumesUnranked()) return openGame(UNRANKED_BOARD)?.guesses;
  const open = today.value?.open_games;
  return (open ? open.find((game) => game.mode === mode) : savedServerGame(mode).value)?.rows.map(
    (row) => row.code,
  );
}

/** The tile of a mode's open game, if that has a row. */
export function openTile(mode: SingleMode): TileProps | undefined {
  const tile = resumeTile(mode, guessesIn(mode));
  if (tile && mode === "solo" && resumesUnranked()) tile.state = `${offlineText.unranked} · ${tile.state}`;
  else if (tile && mode === "solo" && unrankedRows())
    tile.state = `${tile.state} · ${offlineText.unrankedToo}`;
  return tile;
}

export const soloTile = (state: string): TileProps => ({
  href: "/play/solo",
  name: modeNames.solo,
  state,
  picture: pegsPicture("25", "vivid", 2),
});
