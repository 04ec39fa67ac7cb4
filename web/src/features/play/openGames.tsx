import { openGame, UNRANKED_BOARD } from "../../game/referees/savedBrowserGames";
import { savedServerGame } from "../../game/referees/savedServerGames";
import type { Code } from "../../rules/clue";
import { MODES, type ModeWith, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { lookOf } from "../../shared/ui/look";
import { pegsPicture, type TileProps } from "../../shared/ui/Tile";
import { today } from "../dailies/today";
import { resumesUnranked, unrankedRows } from "./unranked";

const dailyText = textsOf("dailies");
const offlineText = textsOf("offline");

export type SingleMode = ModeWith<{ kind: "single" }>;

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

/** The tile of a mode's open game, if that has a row. Its picture is the last one. */
export function openTile(mode: SingleMode): TileProps | undefined {
  const guesses = guessesIn(mode) ?? [];
  const [last, { rules, palette }] = [guesses.at(-1), MODES[mode]];
  if (!last) return;
  const state = [dailyText.atRow(guesses.length + 1)];
  if (mode === "solo" && resumesUnranked()) state.unshift(offlineText.unranked);
  else if (mode === "solo" && unrankedRows()) state.push(offlineText.unrankedToo);
  return {
    href: `/play/${mode}`,
    name: modeNames[mode],
    state: state.join(" · "),
    open: true,
    picture: pegsPicture(last, lookOf(rules, palette)),
  };
}

export const soloTile = (state: string): TileProps => ({
  href: "/play/solo",
  name: modeNames.solo,
  state,
  picture: pegsPicture("25", "vivid", 2),
});
