import { facts } from "../../locales/grammar";
import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { ownSeat, type Room, type RoomPlayer } from "./room";

const boardText = textsOf("board");
const text = textsOf("rooms");

export const roundTitle = ({ round, rounds }: Pick<Room, "round" | "rounds">): string =>
  text.round(round, rounds);

/** "3 rounds of 4 minutes". */
export const schedule = ({ rounds, seconds }: Pick<Room, "rounds" | "seconds">): string =>
  text.schedule(rounds, seconds);

export const rulesInWords = ({ rules }: Pick<Room, "rules">): string =>
  `${words.board(rules)}\u00a0· ${facts(words.attempts(rules.attempts ?? 0))}`;

/** How the player's finished game went. */
export function ownOutcome({ status, ending, rows }: Schemas["Game"]): string {
  if (status === "won") return boardText.won(rows.length);
  return ending === "out_of_time" ? text.outOfTime : boardText.lost;
}

/** The player's rank and points, or only their points if they have none or the ranking is hidden. */
export function ownStanding(room: Room): string {
  const { rank, points } = ownSeat(room) ?? {};
  const total = words.points(points ?? 0);
  return rank && points && room.shows_ranking
    ? text.standing(rank, room.player_count, total)
    : text.total(total);
}

/** How far someone has got in the round. */
export function progress({ status, clues }: Pick<RoomPlayer, "status" | "clues">): string {
  if (status === "cracked") return text.crackedIn(clues.length);
  return status === "lost" || status === "unfinished" ? text.notCracked : text.onRow(clues.length + 1);
}
