import { api, call, isSignedOut } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";

export type Duel = Schemas["Duel"];

export const withId = (id: string) => ({ params: { path: { id } } });

/** One page of the player's duels. Someone who has never played has none, and is not made a guest. */
export const duelsPage = (status: "open" | "finished", cursor = "", limit = 100): Promise<Schemas["Duels"]> =>
  call(api.GET("/api/v1/duels", { params: { query: { status, cursor, limit } } })).catch((error) => {
    if (isSignedOut(error)) return { items: [], next: null };
    throw error;
  });
