import { facts } from "../../locales/grammar";
import { serverNow } from "../../shared/api/serverClock";
import type { Schemas } from "../../shared/api/types";
import { dateText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { ownSeat, type Room, type RoomPlayer, spacedCode } from "./room";

const boardText = textsOf("board");
const endReasons = textsOf("endReasons");
const text = textsOf("rooms");

export const roundTitle = ({ round, rounds }: Pick<Room, "round" | "rounds">): string =>
  text.round(round, rounds);

/** "3 rounds of 4 minutes". */
export const schedule = ({ rounds, seconds }: Pick<Room, "rounds" | "seconds">): string =>
  text.schedule(rounds, seconds);

export const rulesInWords = ({ rules }: Pick<Room, "rules">): string =>
  `${words.board(rules)}\u00a0· ${facts(words.attempts(rules.attempts ?? 0))}`;

/** How the player's finished game went. */
export function ownOutcome({ end_reason, rows }: Schemas["Game"]): string {
  if (end_reason === "cracked") return boardText.won(rows.length);
  return end_reason && end_reason !== "out_of_attempts" ? endReasons[end_reason] : boardText.lost;
}

/** The name that the host gave the room, or else its code. */
export const roomName = ({ title, code }: Pick<Room, "title" | "code">): string =>
  title ? `${title} · ${spacedCode(code)}` : text.named(spacedCode(code));

export const keptUntil = ({ expires_at, lesson_of }: Pick<Room, "expires_at" | "lesson_of">): string =>
  expires_at
    ? text.keptUntil(dateText(expires_at, { dateStyle: "long" }))
    : lesson_of
      ? text.withItsClass
      : "";

/** Whether the final ranks are kept back, so that no phone gives the host's podium away. */
export const awaitsPodium = ({ shows_ranking, podium_at, now }: Room): boolean =>
  shows_ranking && podium_at !== null && Date.parse(podium_at) > Math.max(Date.parse(now), serverNow());

/** The player's rank and points, or only their points if they have none or the ranking is hidden. */
export function ownStanding(room: Room): string {
  const { rank, points } = ownSeat(room) ?? {};
  const total = words.points(points ?? 0);
  return rank && points && room.shows_ranking && !awaitsPodium(room)
    ? text.standing(rank, room.player_count, total)
    : text.total(total);
}

/** How far someone has got in the round. */
export function progress({ status, clues }: Pick<RoomPlayer, "status" | "clues">): string {
  if (status === "cracked") return text.crackedIn(clues.length);
  return status === "lost" || status === "unfinished" ? text.notCracked : text.onRow(clues.length + 1);
}
