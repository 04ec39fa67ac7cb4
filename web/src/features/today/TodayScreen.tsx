import { Flame } from "lucide";
import { range } from "../../rules/board";
import { isPupil, lastPlayer } from "../../shared/api/session";
import { addDays, dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { ownDate } from "../../shared/session/ownDate";
import { optional } from "../../shared/shell/lazy";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import { HiddenPegs } from "../../shared/ui/Peg";
import { pegsPicture, Tile } from "../../shared/ui/Tile";
import { Countdown } from "../dailies/Countdown";
import { CodeOfTheDayTile, dailyState, isLocked } from "../dailies/dailyState";
import { ShareResult } from "../dailies/ShareResult";
import { gameOf, today } from "../dailies/today";
import { openTile, SINGLE_MODES, soloTile } from "../play/openGames";
import { Logo } from "./Logo";

const dailyText = textsOf("dailies");
const text = textsOf("today");

const CHALLENGE = "daily-challenge";

const PlayersDay = optional(() => import("./PlayersDay"));

const hasPlayed = () => setting("hasPlayed") || Boolean(today.value?.me?.has_progress);

/** The last seven dates. A won date is filled and a lost one crossed, so nothing rests on colour. */
function Week({ last }: { last: string }) {
  const { week = [], skipped = [] } = today.value ?? {};
  const days = range(7).map((back) => addDays(last, back - 6));
  const statusOn = (day: string) => week.find((entry) => entry.day === day)?.status;
  const won = days.filter((day) => statusOn(day) === "won").length;
  return (
    <div class="week" role="img" aria-label={text.week(won)}>
      {days.map((day) => (
        <span class={statusOn(day)}>
          {statusOn(day) === "lost" ? "×" : skipped.includes(day) ? "–" : dayText(day, { weekday: "narrow" })}
        </span>
      ))}
    </div>
  );
}

/** The Daily challenge; or Solo, where that needs a Pass which the player lacks. */
function Hero() {
  const [locked, game, day] = [isLocked(CHALLENGE), gameOf(CHALLENGE), today.value?.today ?? ownDate()];
  const mode = locked ? "solo" : CHALLENGE;
  const ended = game && game.status !== "playing" && game;
  const state = locked ? openTile("solo")?.state : dailyState(CHALLENGE);
  const begun = locked ? state : game?.rows.length;
  return (
    <section class="hero today-hero" aria-label={modeNames[mode]}>
      <p class="eyebrow">{dayText(day, { weekday: "long", day: "numeric", month: "long" })}</p>
      <h2>{modeNames[mode]}</h2>
      {hasPlayed() && !locked ? <Week last={day} /> : <HiddenPegs pegs={4} />}
      {state ? (
        <p>
          {state} {ended && <Countdown mode={CHALLENGE} />}
        </p>
      ) : (
        <p class="soft">{!hasPlayed() ? text.neverPlayed : locked ? text.solo : dailyText[CHALLENGE]}</p>
      )}
      {hasPlayed() && !locked && !isPupil() && (
        <div class="beside faces">
          {lastPlayer.value && <PlayersDay part="friends" taps={ended ? 1 : 0} />}
        </div>
      )}
      <div class="buttons">
        <a class={ended ? "button" : "button primary"} href={`/play/${mode}`}>
          {ended ? dailyText.result : begun ? dailyText.resume : words.play}
        </a>
        {ended && <ShareResult game={ended} main />}
      </div>
    </section>
  );
}

/** The game to go on with, or else one to start. */
function NextTile() {
  const modes = SINGLE_MODES.filter((mode) => mode !== "solo");
  const locked = isLocked(CHALLENGE);
  const open = [...(locked ? [] : ["solo" as const]), ...modes].map(openTile).find(Boolean);
  const lesson = {
    href: "/learn/lessons/clues",
    name: words.howToPlay,
    state: text.lesson,
    picture: [pegsPicture("13", "vivid"), <KeyPegs clue={{ exact: 1, misplaced: 1 }} pegs={4} />],
  };
  return <Tile {...(open ?? (locked || !hasPlayed() ? lesson : soloTile(text.solo)))} />;
}

export function TodayScreen() {
  const streak = today.value?.streak;
  const tools = !!streak && (
    <span class="chip">
      <Icon of={Flame} size={16} />
      {dailyText.streak(streak)}
    </span>
  );
  const waiting = (lastPlayer.value || hasPlayed()) && <PlayersDay part="waiting" />;
  return (
    <Screen title="Pegwise" mark={<Logo />} tools={tools} bare>
      {isPupil() ? [waiting, <Hero />] : [<Hero />, waiting]}
      <div class="tiles pair">
        <CodeOfTheDayTile />
        <NextTile />
      </div>
    </Screen>
  );
}
