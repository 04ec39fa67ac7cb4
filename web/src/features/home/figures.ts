import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { me } from "../../shared/session/me";
import { rowsSent } from "../offline/unsentRows";

/** Something of the player's that the home screen shows once it has come, and can do without. */
function useOwn<T>(read: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<T>();
  const player = me.value?.id;
  useEffect(() => {
    if (player === undefined) setAnswer(undefined);
    else read().then(setAnswer, () => {});
  }, [player, rowsSent.value]);
  return answer;
}

export const useRating = () => useOwn(() => call(api.GET("/api/v1/me/rating")));

export const useSkill = () => useOwn(() => call(api.GET("/api/v1/me/skill")));

export const useOpenGames = () =>
  useOwn(() => call(api.GET("/api/v1/games", { params: { query: { status: "playing", limit: 100 } } })))
    ?.items;
