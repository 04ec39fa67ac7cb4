import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { savedResult } from "../../game/referees/savedServerGames";
import { type ModeWith, modesWith } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import { serverNow, settingClock } from "../../shared/api/serverClock";
import { session } from "../../shared/api/session";
import { loadSite, site } from "../../shared/api/site";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { readWithMe } from "../../shared/session/me";
import { latestDate, ownDate } from "../../shared/session/ownDate";
import { forgetZone, sendZone, zoneIsUnsent } from "../../shared/session/zone";
import { persisted } from "../../shared/storage/persisted";
import { lastGroup } from "../friends/lastGroup";
import { rowsSent } from "../offline/unsentRows";

export type DailyMode = ModeWith<{ kind: "daily" }>;
export type DailyGame = ApiGame & { mode: DailyMode; day: string };

/** A visitor who is no player yet has only a date. */
type Today = Pick<Schemas["Overview"], "today" | "next_day_at" | "items"> & Partial<Schemas["Overview"]>;

const TICK_MILLISECONDS = 1000;
// A longer gap between ticks means that the device slept, or that its clock was changed.
const LONGEST_TICK_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 5000;

export const DAILY_MODES = modesWith({ kind: "daily" });

export const isDaily = (game: ApiGame): game is DailyGame => game.day !== null;

/** All that the tabs show of this player's day; `null` while it is not known. */
export const today = signal<Today | null>(null);
const lastShape = v.looseObject({ next_day_at: v.string(), items: v.array(v.looseObject({})) });
/** The server's last answer, which stands in while the server can't be reached. */
const lastToday = persisted("today", v.nullable(v.custom<Today>((kept) => v.is(lastShape, kept))), null);

/** For when another player takes over this browser. */
export function forgetToday(): void {
  today.value = lastToday.value = null;
  forgetZone();
}

export const todayUnreachable = signal(false);
/** The server's time, each second while `useToday` runs. */
export const ticking = signal(0);

let asked = 0;

function readOverview() {
  const exchange = api.GET("/api/v1/me/today", { params: { query: { group: lastGroup.value } } });
  return readWithMe(settingClock(call(exchange)), (answer) => answer.me);
}

/** Asking must not make a new visitor a guest. */
async function read(): Promise<Today> {
  const answer = await readOverview();
  if (answer && zoneIsUnsent()) {
    // A suspended player can't change their zone, and still has a day to show.
    const isSent = await sendZone().then(
      () => true,
      () => false,
    );
    return (isSent && (await readOverview())) || answer;
  }
  if (answer) return answer;
  // It sets the clock.
  if (!site.peek()) await loadSite();
  const midnight = new Date(new Date(serverNow()).setHours(24, 0, 0, 0));
  return { today: ownDate(), next_day_at: midnight.toISOString(), items: [] };
}

export async function loadToday(): Promise<void> {
  const turn = ++asked;
  const answer = await read().catch(() => null);
  if (turn !== asked) return;
  if (answer?.me) latestDate.value = answer.today;
  if (answer) lastToday.value = { ...answer, duels: undefined, lesson: undefined, races: undefined };
  today.value = answer ?? (hasLapsed(lastToday.value) ? null : lastToday.value);
  todayUnreachable.value = !answer;
  ticking.value = serverNow();
}

/** Whether a midnight has come, or the hour after it that finishes yesterday's games. */
function hasLapsed(known: Today | null): boolean {
  const ends = known
    ? [known.next_day_at, ...known.items.flatMap((daily) => [daily.closes_at, daily.next_day_at])]
    : [];
  return !known || ends.some((end) => Date.parse(end) <= serverNow());
}

export const outdated = (): boolean => hasLapsed(today.peek());

export const dailyOf = (mode: DailyMode) => today.value?.items.find((each) => each.mode === mode);

/** The player's game of a daily. Its end may have reached this browser after `today` did. */
export function gameOf(mode: DailyMode): DailyGame | undefined {
  const [daily, result] = [dailyOf(mode), savedResult(mode)];
  const fresher = todayUnreachable.value && result?.day === (daily?.day ?? today.value?.today);
  return ((fresher ? result : daily?.game) ?? undefined) as DailyGame | undefined;
}

/** Whether a later game of this daily has begun. */
export function isPast({ mode, day }: DailyGame): boolean {
  const daily = dailyOf(mode);
  return daily !== undefined && day < daily.today;
}

/** Keeps `today` and the countdown true while the component is on screen; asks again when `subject` changes. */
export function useToday(subject?: unknown, wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    let [lastTick, lastAsked, asking] = [Date.now(), 0, false];
    const ask = async () => {
      if (document.hidden) return;
      [lastAsked, asking] = [Date.now(), true];
      await loadToday();
      asking = false;
    };
    const timer = setInterval(() => {
      const jumped = Math.abs(Date.now() - lastTick) > LONGEST_TICK_MILLISECONDS;
      lastTick = Date.now();
      const due = (outdated() || todayUnreachable.value) && lastTick - lastAsked > RETRY_MILLISECONDS;
      if (jumped || (due && !asking)) void ask();
      else ticking.value = serverNow();
    }, TICK_MILLISECONDS);
    const listening = new AbortController();
    addEventListener("online", ask, listening);
    document.addEventListener("visibilitychange", ask, listening);
    void ask();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [subject, wanted, session.value, rowsSent.value, lastGroup.value]);
}
