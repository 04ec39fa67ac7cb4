import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { missedRowOf } from "../../deduction/codesLeft";
import type { LaurelsProps } from "../../game/board/extras";
import { ServerReferee } from "../../game/referees/serverReferee";
import { MODES, modesWith } from "../../rules/modes";
import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { announce } from "../../shared/ui/messages";

import { keepMissedWin } from "../learn/puzzles/missedWins";
import { ownMisses } from "../learn/puzzles/ownMisses";
import { celebrate } from "./confetti";
import { Figures, MissedLink, useSummary } from "./Figures";
import { LevelBar } from "./LevelBar";
import { praiseFor } from "./praise";
import { type Summary, shownSkill } from "./summary";

const praiseText = textsOf("praise");
const reviewText = textsOf("review");
const text = textsOf("figures");

const BROWSERS_OWN = modesWith({ kind: "single", referee: "browser" });
const LEAST_STREAK = 3;

function streakNews({ streak, best_streak }: Schemas["Milestones"]): string | false {
  return streak >= LEAST_STREAK && (streak === best_streak ? text.bestStreak : text.streak)(streak);
}

function newsOf({ milestones, best_of_week }: Summary): string[] {
  const level = milestones?.new_level && text.newLevel(words.level(milestones.level));
  return [level, milestones && streakNews(milestones), best_of_week && text.bestOfWeek].filter(
    (news) => typeof news === "string",
  );
}

/** The row of its missed win, for a game that only this browser keeps. It needs no server. */
function useOwnMiss({ referee, game }: LaurelsProps): number | null {
  const mode = BROWSERS_OWN.find((name) => name === referee.name);
  const { id } = referee.view;
  const { rules, secret, guesses, hints } = game;
  const whole = { rules, secret, guesses, resigned: false };
  const row = useMemo(() => (mode && !hints?.length ? missedRowOf(whole) : null), []);
  useLayoutEffect(() => {
    if (id && mode && row) keepMissedWin(id, whole, row, MODES[mode].palette);
  }, []);
  return ownMisses.value.some((miss) => miss.id === id && !miss.solved) ? row : null;
}

/** What a board's result gets beyond its headline. It comes whole, so that the result moves once. */
export default function Laurels(props: LaurelsProps) {
  const { referee, game, fresh, praised } = props;
  const { id, status, points } = referee.view;
  const stored = referee instanceof ServerReferee && id ? id : undefined;
  const summary = useSummary({ ...game, stored }, points);
  const ownMiss = useOwnMiss(props);
  const missed = stored ? !summary?.missed_solved && summary?.missed_row : ownMiss;
  const praise = praised && summary !== undefined && praiseFor(game, summary ?? undefined);
  const news = summary ? newsOf(summary) : [];

  useEffect(() => {
    if (fresh && praised && status === "won") celebrate(Math.max(8, 48 - 6 * game.guesses.length));
  }, []);
  useEffect(() => {
    if (!fresh || !summary) return;
    const figures = reviewText.averages(shownSkill(summary.skill), Math.round(summary.luck));
    announce(
      [praise && praiseText[praise], `${figures}.`, ...news.map((each) => `${each}.`)]
        .filter(Boolean)
        .join(" "),
    );
  }, [Boolean(summary), String(news)]);

  if (summary === undefined) return null;
  return (
    <>
      {praise && <p class="praise">{praiseText[praise]}</p>}
      {summary && <Figures summary={summary} />}
      {news.length > 0 && (
        <p class="laurels">
          {news.map((each) => (
            <span>{each} </span>
          ))}
        </p>
      )}
      {summary?.milestones && <LevelBar standing={summary.milestones} />}
      {id && missed && <MissedLink id={id} row={missed} />}
    </>
  );
}
