import type { ApiGame } from "../../shared/api/types";
import { dayText } from "../../shared/i18n/dates";
import { locale, number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { LinkEntry } from "../../shared/ui/LinkEntry";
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

export function GameEntry({ game }: { game: ApiGame }) {
  const end = (
    <>
      <span class="small">
        {game.duel
          ? duelText[game.outcome ?? (game.points === null ? "undecided" : "unscored")]
          : endText(game)}
      </span>{" "}
      {!!game.points && <strong>+{number(game.points)}</strong>}
    </>
  );
  return (
    <LinkEntry
      href={game.duel ? `/duels/${game.duel}` : `/me/games/${game.id}`}
      name={modeNames[game.mode]}
      detail={whenPlayed(game)}
      end={end}
    />
  );
}
