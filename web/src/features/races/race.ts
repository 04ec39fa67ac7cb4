import type { Schemas } from "../../shared/api/types";
import type { Room } from "../rooms/room";

export type Race = Schemas["Race"];
export type Rival = Race["rival"];
export type RaceRoom = Room & { race: Race };

export const isRace = (room: Room | undefined): room is RaceRoom => Boolean(room?.race);

export const hasFinished = ({ status }: Rival): boolean =>
  status === "cracked" || status === "lost" || status === "unfinished";
