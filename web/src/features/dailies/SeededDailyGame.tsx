// The Code of the day of a static site. The browser works it out and referees it, and its game's id is its date.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../game/board/Board";
import { useRowEditor } from "../../game/board/savedDraft";
import { BrowserReferee, newGame } from "../../game/referees/browserReferee";
import { type SavedGame, savedGame } from "../../game/referees/savedBrowserGames";
import { statusOf } from "../../rules/game";
import { MODES } from "../../rules/modes";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { onDemand } from "../../shared/shell/lazy";
import { Clock, recordFigures, useRecord } from "../records/useRecord";
import { canBeFinished, codeOfTheDay, dayInParis } from "./seededDaily";

const dailyText = textsOf("dailies");
const text = textsOf("site");

const MODE = "daily-code";
const { rules, palette } = MODES[MODE];
const TICK_MILLISECONDS = 1000;

const sharing = onDemand(() => import("./shareSeeded"));

/** `pegwise site` writes it into the page. */
const seed = () => document.querySelector<HTMLMetaElement>('meta[name="pegwise-seed"]')?.content ?? "";

/** Today's game, or yesterday's while it can be finished. */
export function currentDaily(): SavedGame | null {
  const saved = savedGame(MODE).value;
  if (!saved || saved.id === dayInParis()) return saved;
  const underWay = saved.game.guesses.length > 0 && statusOf(saved.game) === "playing";
  return underWay && canBeFinished(saved.id) ? saved : null;
}

/** Draws its component again when the day changes, or yesterday's game closes. */
export function useNewDay(): void {
  const [, setState] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setState(`${dayInParis()} ${currentDaily()?.id}`), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}

function openToday(): BrowserReferee {
  const referee = new BrowserReferee(MODE, () => newGame(rules, codeOfTheDay(seed(), dayInParis())));
  if (!currentDaily()) referee.restart(dayInParis());
  return referee;
}

export default function SeededDailyGame() {
  const referee = useMemo(openToday, []);
  const editor = useRowEditor(referee, palette);
  useRecord(MODE, referee, editor);
  useNewDay();
  const isPast = !currentDaily();
  const playToday = () => currentDaily() || referee.restart(dayInParis());
  // A result stays on its board until the player asks for the next game.
  useEffect(() => {
    if (isPast && referee.view.status === "playing") playToday();
  }, [isPast]);

  // Fetched with the result, as a browser shares only just after a tap.
  useEffect(() => {
    if (referee.view.secret) sharing.load().catch(console.warn);
  }, [referee.view.secret]);

  const day = dayText(referee.view.id as string, { day: "numeric", month: "short" });
  const shareResult = async () => (await sharing.load()).shareSeeded(referee.game, day);
  const next = (
    <button type="button" class="button primary" onClick={isPast ? playToday : shareResult}>
      {isPast ? dailyText.playToday : words.share}
    </button>
  );
  const note = !isPast && <p class="soft small">{text.nextCode}</p>;
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames[MODE]}
      subtitle={`${day} · ${words.board(rules)}`}
      tools={<Clock referee={referee} />}
      giveUpDetail={dailyText["giveUp-daily-code"]}
      ending={{ figures: recordFigures(MODE, referee), note, next, keepSecret: true }}
    />
  );
}
