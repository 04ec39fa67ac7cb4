import { Bot, Mail } from "lucide";
import { dateText } from "../../shared/i18n/dates";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { Avatar } from "../../shared/ui/Avatar";
import { Icon } from "../../shared/ui/Icon";
import { chosenName, personName } from "../players/names";
import type { Duel } from "./duel";

const text = textsOf("duelList");

export const LEVELS = ["easy", "medium", "hard", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: Level): string => text.levels[LEVELS.indexOf(level)] ?? "";

export function opponentName({ opponent, opponent_player: player, started_at }: Duel): string {
  if (opponent !== "online") return text.computer(levelName(opponent));
  if (player) return personName(player);
  return started_at ? text.formerPlayer : text.invite;
}

export function OpponentPicture({ duel }: { duel: Duel }) {
  if (duel.opponent === "online" && (duel.opponent_player || duel.started_at))
    return <Avatar avatar={duel.opponent_player?.avatar} name={chosenName(duel.opponent_player)} />;
  return (
    <span class="duel-icon">
      {duel.opponent === "online" ? <Icon of={Mail} size={20} /> : <Icon of={Bot} size={22} />}
    </span>
  );
}

export const dayOf = (instant: string): string => dateText(instant, { day: "numeric", month: "long" });

/** "1 April, 14:00", in the viewer's own time zone. */
export const dayAndTime = (instant: string): string =>
  `${dayOf(instant)}, ${new Date(instant).toLocaleTimeString(locale(), { timeStyle: "short" })}`;
