import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";

/** A duel in a list, with a glimpse of the player's game. */
export type ListedDuel = Schemas["Duel"];

/** A duel but for the player's own game, which only its referee holds. */
export type Duel = Omit<ListedDuel, "game">;

export const withId = (id: string) => ({ params: { path: { id } } });

/** One page of the player's duels. It makes no guest. */
export const duelsPage = (status: "open" | "finished", cursor = "", limit = 100): Promise<Schemas["Duels"]> =>
  call(api.GET("/api/v1/duels", { params: { query: { status, cursor, limit } } }));
