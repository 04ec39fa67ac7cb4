import type { GameView } from "../../game/referees/referee";

/** What a report is about. */
export type Subject =
  | { about: "problem"; game?: GameView }
  | { about: "player"; nickname: string }
  | { about: "rival"; handle: string; name: string; hasNickname: boolean }
  | { about: "group"; code: string; name: string }
  | { about: "room"; code: string }
  | { about: "roomName"; code: string; playerId: number; name: string };
