import type { Rules } from "../../rules/game";
import { MODES } from "../../rules/modes";
import { api, call, callAsPlayer } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";
import { persisted } from "../../shared/storage/persisted";
import { rulesShape } from "../../shared/storage/shapes";

/** The rules last chosen in the form. */
export const chosenRules = () => persisted<Rules>("customRules", rulesShape, MODES.custom.rules);

export async function findOpenCustomGame(): Promise<ApiGame | undefined> {
  const open = await callAsPlayer(() =>
    api.GET("/api/v1/games", { params: { query: { status: "playing" } } }),
  );
  return open.items.find((game) => game.mode === "custom");
}

export const startCustomGame = (rules: Rules): Promise<ApiGame> =>
  callAsPlayer(() =>
    api.POST("/api/v1/games", {
      body: { mode: "custom", rules: { ...rules, attempts: rules.attempts ?? 0 } },
    }),
  );

export const giveUp = ({ id }: ApiGame): Promise<ApiGame> =>
  call(api.POST("/api/v1/games/{id}/resignation", { params: { path: { id } } }));
