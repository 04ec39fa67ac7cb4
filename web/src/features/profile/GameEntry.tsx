import { api, call } from "../../shared/api/client";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { dayText } from "../../shared/i18n/dates";
import { locale, signed } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { rivalName } from "../races/wording";
import { endText } from "./outcomeText";

const duelText = textsOf("duelList");
const text = textsOf("profile");

/** A daily's own day; otherwise when the game ended, by the player's clock. */
export function whenPlayed({ day, finished_at, started_at, offline }: ApiGame): string {
  const when = day
    ? dayText(day, { dateStyle: "medium" })
    : new Date(finished_at ?? started_at).toLocaleString(locale(), {
        dateStyle: "medium",
        timeStyle: "short",
      });
  return offline ? `${when} · ${text.unranked}` : when;
}

export type PastGame = ApiGame & { race?: Schemas["PastRace"] };

/** A page of the history, newest first, with the rival of each race. */
export async function readHistory(query: { cursor?: string; limit?: number }) {
  const { items, next } = await call(api.GET("/api/v1/games", { params: { query } }));
  const games = items.filter(({ mode }) => mode === "race").map(({ id }) => id);
  const races = games.length
    ? (await call(api.GET("/api/v1/me/races", { params: { query: { games } } }))).items
    : [];
  return {
    items: items.map((game): PastGame => ({ ...game, race: races.find((race) => race.game === game.id) })),
    next,
  };
}

export function GameEntry({ game }: { game: PastGame }) {
  const { race } = game;
  const change = race?.rating_change ?? (game.points || null);
  const end = (
    <>
      <span class="small">
        {game.duel
          ? duelText[game.outcome ?? (game.points === null ? "undecided" : "unscored")]
          : endText(game)}
      </span>{" "}
      {change !== null && <strong>{signed(change)}</strong>}
    </>
  );
  const rival = race && (
    <>
      <span translate={!race.rival.name}>{rivalName(race.rival)}</span> ·{" "}
    </>
  );
  return (
    <LinkEntry
      href={race ? `/race/${race.code}` : game.duel ? `/duels/${game.duel}` : `/me/games/${game.id}`}
      name={modeNames[game.mode]}
      detail={
        <>
          {rival}
          {whenPlayed(game)}
        </>
      }
      end={end}
    />
  );
}
