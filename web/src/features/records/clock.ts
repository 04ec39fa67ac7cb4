import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import type { Editor } from "../../game/editor/editor";
import type { Referee } from "../../game/referees/referee";
import { persisted } from "../../shared/storage/persisted";

const TICK_MILLISECONDS = 500;
// A longer gap between ticks means that the device slept with the page in view.
const LONGEST_TICK_MILLISECONDS = 5000;

const shape = v.nullable(v.object({ game: v.string(), milliseconds: v.number() }));
const savedClock = (board: string) => persisted(`clock.${board}`, shape, null);

/** The time spent on a board's game, or `null` if this browser didn't see its first peg. */
export function timeOn(board: string, game: string | null): number | null {
  const clock = savedClock(board).value;
  return clock?.game === game ? clock.milliseconds : null;
}

export const timeSpent = (referee: Referee): number | null => timeOn(referee.name, referee.view.id);

/** Adds to this game's time while the board is visible. Gives a function that stops it. */
function runClock(referee: Referee, id: string): () => void {
  const clock = savedClock(referee.name);
  const saved = () => (clock.value?.game === id ? clock.value.milliseconds : 0);
  let since = document.hidden ? null : performance.now();
  let spent = saved();
  const tick = () => {
    const now = performance.now();
    // Each window counts for itself and the furthest wins, so two in view don't add up.
    const passed = since === null ? 0 : Math.min(now - since, LONGEST_TICK_MILLISECONDS);
    spent = Math.max(spent + passed, saved());
    if (since !== null && referee.view.id === id) clock.value = { game: id, milliseconds: Math.round(spent) };
    since = document.hidden ? null : now;
  };
  tick();
  const timer = setInterval(tick, TICK_MILLISECONDS);
  document.addEventListener("visibilitychange", tick);
  return () => {
    tick();
    clearInterval(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}

/** From the first peg to the last Submit, but for the waits for a clue. Neither that peg nor a tick draws the screen again. */
export function useClock(referee: Referee, editor: Editor): void {
  useLayoutEffect(() => {
    const timedGame = computed(() => {
      const { id, rows, status } = referee.view;
      const starting = rows.length === 0 && (referee.unsent !== null || editor.begun);
      return status === "playing" && (starting || timeSpent(referee) !== null) ? id : null;
    });
    const awaitsClue = computed(() => referee.unsent !== null);
    return effect(() => {
      const id = timedGame.value;
      const stop = id ? untracked(() => runClock(referee, id)) : undefined;
      if (!awaitsClue.value) return stop;
      if (stop) untracked(stop);
    });
  }, [referee, editor]);
}
