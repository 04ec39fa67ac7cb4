import { CalendarCheck, ChevronRight, Flame } from "lucide";
import type { ComponentChildren } from "preact";
import { savedResult } from "../../game/referees/savedServerGames";
import { dayText } from "../../shared/i18n/dates";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { HiddenPegs } from "../../shared/ui/Peg";
import { PassLock } from "../pass/PassGate";
import { timeOn } from "../records/clock";
import { isRecordMode } from "../records/records";
import { Countdown, finishBy } from "./Countdown";
import { aheadOf, isLocked, stepAfter } from "./onwards";
import { ShareResult } from "./ShareResult";
import { type DailyMode, gameOf, today, todayUnreachable } from "./today";
import "./cards.css";

const text = textsOf("dailies");

/** Today's game is unknown, so this gives the last result that this browser saw, with its date. */
function withoutServer(mode: DailyMode): string {
  const { day, status, rows = [] } = savedResult(mode) ?? {};
  if (!day) return text.unreachable;
  const result = status === "won" ? text.won(rows.length) : text.lost;
  return `${text.unreachable} · ${dayText(day, { day: "numeric", month: "short" })}, ${result.toLowerCase()}`;
}

function stateOf(mode: DailyMode): ComponentChildren {
  const game = gameOf(mode);
  if (isLocked(mode)) return <PassLock />;
  if (todayUnreachable.value && !today.value) return withoutServer(mode);
  if (!game) return text[mode];
  const { id, status, rows, seconds, deadline } = game;
  if (status === "lost") return text.lost;
  if (status === "won") {
    const summary = today.value?.items.find((daily) => daily.mode === mode)?.summary;
    const ahead = summary && aheadOf(summary, game);
    // The time that counts: the record's own clock, or the server's for a leaderboard.
    const milliseconds = isRecordMode(mode) ? timeOn(mode, id) : seconds && seconds * 1000;
    const facts = [text.won(rows.length), milliseconds && duration(milliseconds), ahead && text.ahead(ahead)];
    return facts.filter(Boolean).join(" · ");
  }
  if (deadline && game.day !== today.value?.today) return finishBy(deadline);
  return rows.length ? text.atRow(rows.length + 1) : text[mode];
}

/** The challenge, large. Each of its lines is there before the server has answered, so nothing moves. */
export function ChallengeHero() {
  const mode = "daily-challenge";
  const game = gameOf(mode);
  const ended = game && game.status !== "playing";
  const onwards = stepAfter(mode);
  const action = ended ? text.result : game?.rows.length ? text.resume : words.play;
  return (
    <section class="hero daily-hero" aria-label={modeNames[mode]}>
      <p class="eyebrow">
        <span class="daily-hero-day">{text.today}</span>
        <Countdown />
      </p>
      <h2>{modeNames[mode]}</h2>
      <p class="soft small">{stateOf(mode)}</p>
      {/* Never the secret: a home screen is seen over shoulders, and in screenshots. */}
      {ended ? (
        <a class="button primary daily-hero-next" href={onwards.href}>
          {onwards.label}
        </a>
      ) : (
        <HiddenPegs pegs={4} />
      )}
      <div class="daily-hero-foot">
        <p class="with-icon">
          <Icon of={Flame} size={20} />
          {today.value && text.streak(today.value.streak)}
        </p>
        <a class={ended ? "link-button" : "button primary"} href={`/play/${mode}`}>
          {action}
        </a>
      </div>
      {ended && <ShareResult game={game} class="icon-button" />}
    </section>
  );
}

export function DailyCard({ mode }: { mode: DailyMode }) {
  const game = gameOf(mode);
  const ended = game && game.status !== "playing";
  return (
    <div class="card daily-card">
      <a class="beside" href={`/play/${mode}`}>
        {mode === "daily-code" ? <Icon of={CalendarCheck} /> : <Icon of={Flame} />}
        <span class="grow">
          <strong>{modeNames[mode]}</strong> <span class="soft small">{stateOf(mode)}</span>
        </span>
        {!ended && <Icon of={ChevronRight} size={20} class="soft" />}
      </a>
      {ended && <ShareResult game={game} class="icon-button" />}
    </div>
  );
}
