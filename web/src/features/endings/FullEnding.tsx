import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { missedRowOf } from "../../deduction/codesLeft";
import { type EndedBoard, Ending, type ReviewedGame } from "../../game/board/Ending";
import type { Referee } from "../../game/referees/referee";
import { MODES, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Figures } from "../../shared/ui/Figures";
import { announce } from "../../shared/ui/messages";
import { useDialog } from "../../shared/ui/useDialog";
import { keepMissedWin } from "../learn/puzzles/missedWins";
import { ownMisses } from "../learn/puzzles/ownMisses";
import { reviewLink } from "../learn/review/reviewLink";
import { celebrate } from "../progress/confetti";
import {
  MissedLink,
  newsOf,
  PointsSum,
  pointsFigure,
  SummaryDetails,
  skillFigure,
  useSummary,
} from "../progress/Figures";
import { praiseFor } from "../progress/praise";
import { shownSkill } from "../progress/summary";
import { SendCode } from "../try/SendCode";

const boardText = textsOf("board");
const shareText = textsOf("share");
const praiseText = textsOf("praise");
const text = textsOf("figures");

const BROWSERS_OWN = modesWith({ kind: "single", referee: "browser" });

/** The row of its missed win, for a game that only this browser keeps. It needs no server. */
function useOwnMiss(referee: Referee, game: ReviewedGame | null): number | null {
  const mode = BROWSERS_OWN.find((name) => name === referee.name);
  const { id } = referee.view;
  const whole = game && { rules: game.rules, secret: game.secret, guesses: game.guesses, resigned: false };
  const row = useMemo(() => (mode && whole && !game.hints?.length ? missedRowOf(whole) : null), [id]);
  useLayoutEffect(() => {
    if (id && mode && whole && row) keepMissedWin(id, whole, row, MODES[mode].palette);
  }, [id]);
  return ownMisses.value.some((miss) => miss.id === id && !miss.solved) ? row : null;
}

/** A board's result, with three figures at most. The rest is in a dialog. */
export default function FullEnding(props: EndedBoard) {
  const { referee, palette, fresh, headline, figures = [], Details, reviews } = props;
  const { id, status, rules, rows, secret } = referee.view;
  const points = props.points ?? referee.view.points;
  const game = secret ? { rules, secret, guesses: rows.map((row) => row.code), ...props.reviewed } : null;
  const played = rows.length > 0 && !reviews ? game : null;
  const stored = referee.onServer && id ? id : undefined;
  const summary = useSummary(played && { ...played, stored }, points);
  const ownMiss = useOwnMiss(referee, played);
  const missed = stored ? !summary?.missed_solved && summary?.missed_row : ownMiss;
  const earned = played && !headline && summary !== undefined && praiseFor(played, summary ?? undefined);
  const { new_level: isNewLevel, level = 0 } = summary?.milestones ?? {};
  const praise = isNewLevel ? text.levelUp(words.level(level)) : earned ? praiseText[earned] : null;
  const news = summary ? newsOf(summary) : [];

  useEffect(() => {
    if (fresh && !headline && status === "won") celebrate(Math.max(8, 48 - 6 * rows.length));
  }, []);
  useEffect(() => {
    if (!fresh || !summary) return;
    const said = [shareText.skill(shownSkill(summary.skill)), ...news].map((each) => `${each}.`);
    announce([earned && praiseText[earned], ...said].filter(Boolean).join(" "));
  }, [Boolean(summary), String(news)]);

  // A signal, so that a dialog which is already open follows what comes later.
  const details = useSignal<ComponentChildren>(null);
  const parts = (
    <>
      {props.sum ?? <PointsSum view={{ ...referee.view, points }} />}
      {summary && <SummaryDetails summary={summary} />}
      {id && missed && <MissedLink id={id} row={missed} />}
      {Details && <Details />}
      {game && !props.keepSecret && <SendCode game={game} />}
    </>
  );
  useLayoutEffect(() => {
    details.value = parts;
  });
  const open = useDialog();
  const hasDetails = summary || Details || points || props.sum || missed || (game && !props.keepSecret);
  const buttons = (
    <>
      {hasDetails ? (
        <button type="button" class="button" onClick={() => open(text.details, () => details.value)}>
          {text.details}
        </button>
      ) : null}
      {reviews ??
        (played && (
          <a class="button" href={reviewLink(played, palette)}>
            {boardText.review}
          </a>
        ))}
    </>
  );
  return (
    <Ending {...props} praise={praise} buttons={buttons}>
      <Figures of={[...figures, skillFigure(summary), pointsFigure(points)]} />
    </Ending>
  );
}
