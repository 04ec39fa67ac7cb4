import { useEffect, useState } from "preact/hooks";
import { savedServerGame } from "../../game/referees/savedServerGames";
import type { ModeWith } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";
import { me } from "../../shared/session/me";

export type SingleServerMode = ModeWith<{ kind: "single"; referee: "server" }>;
export type OpenRows = (mode: SingleServerMode) => number | undefined;

/**
 * Gives the rows played in a mode's open game, if there is one: as this browser last saw it, until the server
 * has said. It may have begun, or ended, on another device.
 */
export function useOpenRows(): OpenRows {
  const [open, setOpen] = useState<ApiGame[]>();
  const player = me.value?.id;
  useEffect(() => {
    if (player === undefined) return setOpen(undefined);
    call(api.GET("/api/v1/games", { params: { query: { status: "playing", limit: 100 } } })).then(
      ({ items }) => setOpen(items),
      () => {},
    );
  }, [player]);
  return (mode) =>
    (open ? open.find((game) => game.mode === mode) : savedServerGame(mode).value)?.rows.length;
}
