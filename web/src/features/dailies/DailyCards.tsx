import { CalendarCheck, ChevronRight, Flame } from "lucide";
import type { ComponentChildren } from "preact";
import { MODES } from "../../rules/modes";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { HiddenPegs } from "../../shared/ui/Peg";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { Countdown, finishBy } from "./Countdown";
import { ShareResult } from "./ShareResult";
import { type DailyMode, gameOf, today, todayUnreachable } from "./today";
import "./cards.css";

const text = textsOf("dailies");

const isLocked = (mode: DailyMode) => MODES[mode].needsPass && passLocked() && !gameOf(mode);

function stateOf(mode: DailyMode): ComponentChildren {
  const game = gameOf(mode);
  if (isLocked(mode)) return <PassLock />;
  if (todayUnreachable.value && !today.value) return text.unreachable;
  if (!game) return text[mode];
  const { status, rows, seconds, deadline } = game;
  if (status === "lost") return text.lost;
  if (status === "won") return text.won(rows.length) + (seconds ? ` · ${duration(seconds * 1000)}` : "");
  if (deadline && game.day !== today.value?.today) return finishBy(deadline);
  return rows.length ? text.atRow(rows.length + 1) : text[mode];
}

/** The challenge, large. Each of its lines is there before the server has answered, so nothing moves. */
export function ChallengeHero() {
  const mode = "daily-challenge";
  const game = gameOf(mode);
  const ended = game && game.status !== "playing";
  const action = ended ? text.result : game?.rows.length ? text.resume : words.play;
  return (
    <section class="hero daily-hero" aria-label={modeNames[mode]}>
      <p class="eyebrow">
        <span class="daily-hero-day">{text.today}</span>
        <Countdown />
      </p>
      <h2>{modeNames[mode]}</h2>
      <p class="soft small">{stateOf(mode)}</p>
      {/* Hidden even once cracked: a home screen is seen over shoulders, and in screenshots. */}
      <HiddenPegs pegs={4} />
      <div class="daily-hero-foot">
        <p class="with-icon">
          <Icon of={Flame} size={20} />
          {today.value && text.streak(today.value.streak)}
        </p>
        <a class="button primary" href={`/play/${mode}`}>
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
