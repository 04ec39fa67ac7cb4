import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { savedResult } from "../../game/referees/savedServerGames";
import { type ModeWith, modesWith } from "../../rules/modes";
import { api, call, isSignedOut } from "../../shared/api/client";
import { serverNow, settingClock } from "../../shared/api/serverClock";
import { readSite, site } from "../../shared/api/site";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { persisted } from "../../shared/storage/persisted";

export type DailyMode = ModeWith<{ kind: "daily" }>;
export type DailyGame = ApiGame & { mode: DailyMode; day: string };

const TICK_MILLISECONDS = 1000;
// A longer gap between ticks means that the device slept, or that its clock was changed.
const LONGEST_TICK_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 5000;

export const DAILY_MODES = modesWith({ kind: "daily" });

export const isDaily = (game: ApiGame): game is DailyGame => game.day !== null;

/** Today's dailies for this player; `null` while they are not known. */
export const today = signal<Schemas["Today"] | null>(null);
const lastShape = v.looseObject({ next_day_at: v.string(), items: v.array(v.looseObject({})) });
/** The server's last answer, which stands in while the server can't be reached. */
const lastToday = persisted(
  "today",
  v.nullable(v.custom<Schemas["Today"]>((kept) => v.is(lastShape, kept))),
  null,
);

/** For when another player takes over this browser. */
export function forgetToday(): void {
  today.value = lastToday.value = null;
}

export const todayUnreachable = signal(false);
/** Until the next dailies. */
export const secondsLeft = signal(0);

let asked = 0;

function countDown(): void {
  const left = Date.parse(today.value?.next_day_at ?? "") - serverNow();
  secondsLeft.value = left > 0 ? Math.ceil(left / 1000) : 0;
}

/** A new visitor has no daily, and asking must not make them a guest. */
const read = (): Promise<Schemas["Today"]> =>
  settingClock(call(api.GET("/api/v1/dailies"))).catch(async (error) => {
    if (!isSignedOut(error)) throw error;
    // The page's start has just asked which day it is.
    const known = asked === 1 ? site.peek() : null;
    const day = known && Date.parse(known.next_day_at) > serverNow() ? known : await readSite();
    return { ...day, items: [], streak: 0, best_streak: 0 };
  });

export async function loadToday(): Promise<void> {
  const turn = ++asked;
  const answer = await read().catch(() => null);
  if (turn !== asked) return;
  if (answer) lastToday.value = answer;
  today.value = answer ?? (hasLapsed(lastToday.value) ? null : lastToday.value);
  todayUnreachable.value = !answer;
  countDown();
}

/** Whether midnight has come, or the hour after it that finishes yesterday's games. */
function hasLapsed(known: Schemas["Today"] | null): boolean {
  const ends = known ? [known.next_day_at, ...known.items.map((daily) => daily.closes_at)] : [];
  return !known || ends.some((end) => Date.parse(end) <= serverNow());
}

export const outdated = (): boolean => hasLapsed(today.peek());

/** The player's game of a daily. Its end may have reached this browser after `today` did. */
export function gameOf(mode: DailyMode): DailyGame | undefined {
  const [daily, result] = [today.value?.items.find((each) => each.mode === mode), savedResult(mode)];
  const fresher = todayUnreachable.value && result?.day === (daily?.day ?? today.value?.today);
  return ((fresher ? result : daily?.game) ?? undefined) as DailyGame | undefined;
}

/** Keeps `today` and the countdown true while the component is on screen; asks again when `subject` changes. */
export function useToday(subject?: unknown): void {
  useEffect(() => {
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
      else countDown();
    }, TICK_MILLISECONDS);
    const listening = new AbortController();
    addEventListener("online", ask, listening);
    document.addEventListener("visibilitychange", ask, listening);
    void ask();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [subject]);
}
