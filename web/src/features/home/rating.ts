import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { me } from "../../shared/session/me";

/** The player's rating, once a race has moved it. */
export function useRating(): number | undefined {
  const [rating, setRating] = useState<number>();
  const player = me.value?.id;
  useEffect(() => {
    if (player === undefined) return setRating(undefined);
    call(api.GET("/api/v1/me/rating")).then(
      (own) => setRating(own.races ? own.rating : undefined),
      () => {},
    );
  }, [player]);
  return rating;
}
