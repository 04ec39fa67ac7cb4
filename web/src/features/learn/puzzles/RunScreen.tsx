import { Share2 } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useArrival } from "../../../game/referees/arrival";
import { sharedAddress } from "../../../shared/api/sharedAddress";
import { dayText } from "../../../shared/i18n/dates";
import { duration } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { ownDate } from "../../../shared/session/ownDate";
import { NotFound } from "../../../shared/shell/DeadEnd";
import type { RouteProps } from "../../../shared/shell/navigation";
import { Screen } from "../../../shared/shell/Screen";
import { Icon } from "../../../shared/ui/Icon";
import { announce } from "../../../shared/ui/messages";
import { share } from "../../../shared/ui/share";
import { bestOf, type RunKind } from "./bests";
import { puzzleAt } from "./grading";
import { MissedPuzzles } from "./MissedPuzzles";
import { EndedPuzzle, OpenPuzzle } from "./PuzzleViews";
import {
  dailyRunOf,
  hasEnded,
  millisecondsLeft,
  noteInRun,
  type Run,
  runOf,
  scoreOf,
  startRun,
} from "./runs";

const homeText = textsOf("home");
const learnText = textsOf("learn");
const puzzleText = textsOf("puzzles");
const text = textsOf("runs");

const LAST_SECONDS = 30;

function shareRun(kind: RunKind, run: Run): Promise<void> {
  const day = run.day && dayText(run.day, { day: "numeric", month: "short" });
  const line = ["Pegwise", homeText[kind], day, learnText.solved(scoreOf(run))].filter(Boolean).join(" · ");
  const grid = (run.marks.match(/.{1,10}/g) ?? []).map((marks) =>
    marks.replaceAll("1", "✅").replaceAll("0", "❌"),
  );
  return share([line, ...grid, sharedAddress(`/puzzles/${kind}`)].join("\n"));
}

/** The ways on, and the result to share: that of `ended`, or else of today's run. */
function Choices({ kind, ended, start }: { kind: RunKind; ended?: Run; start(day: string | null): void }) {
  const daily = dailyRunOf(kind).value;
  const done = daily?.day === ownDate() ? daily : null;
  const shared = ended ?? done;
  return (
    <>
      {done && !ended && <p class="soft small">{text.todayDone(learnText.solved(scoreOf(done)))}</p>}
      <div class={ended ? "buttons run-choices" : "buttons"}>
        {shared && (
          <button type="button" class="button" onClick={() => shareRun(kind, shared)}>
            <Icon of={Share2} size={20} />
            {words.share}
          </button>
        )}
        <button type="button" class={done ? "button primary" : "button"} onClick={() => start(null)}>
          {text.newRun}
        </button>
        {!done && (
          <button type="button" class="button primary" onClick={() => start(ownDate())}>
            {text.todaysRun}
          </button>
        )}
      </div>
    </>
  );
}

function Best({ kind }: { kind: RunKind }) {
  const best = bestOf(kind).value;
  return best > 0 ? <p class="eyebrow">{homeText.best(best)}</p> : null;
}

/** Only this is drawn again each second. */
function StormClock({ run, onEnd }: { run: Run; onEnd(): void }) {
  const [, setTicks] = useState(0);
  const seconds = Math.ceil(millisecondsLeft(run) / 1000);
  const late = seconds <= LAST_SECONDS;
  useEffect(() => {
    if (!seconds) return onEnd();
    const timer = setTimeout(setTicks, millisecondsLeft(run) % 1000 || 1000, Date.now());
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (late && seconds) announce(text.secondsLeft(seconds));
  }, [late]);
  return (
    <span class={late ? "chip storm-late" : "chip"} role="timer" aria-label={text.timeLeft}>
      {duration(seconds * 1000)}
    </span>
  );
}

function Running({
  kind,
  run,
  start,
  follows,
}: {
  kind: RunKind;
  run: Run;
  start(day: string | null): void;
  follows: boolean;
}) {
  const [, setEndings] = useState(0);
  const { seed, place } = run;
  const puzzle = useMemo(() => puzzleAt(seed, place), [seed, place]);
  const firstPlace = useRef(place).current;
  const [score, ended] = [scoreOf(run), hasEnded(run)];
  useLayoutEffect(() => {
    if (place !== firstPlace)
      announce(`${learnText.solved(score)}. ${text.puzzle(place + 1)}, ${words.board(puzzle.board)}`);
  }, [place]);
  const clock = kind === "storm" && !ended && <StormClock run={run} onEnd={() => setEndings(Date.now())} />;
  const last = run.marks.at(-1);
  const day = run.day && text.runOf(dayText(run.day, { day: "numeric", month: "short" }));
  return (
    <Screen
      title={homeText[kind]}
      subtitle={[day, words.board(puzzle.board)].filter(Boolean).join(" · ")}
      back="/play"
      tools={clock}
    >
      {ended ? (
        <MissedPuzzles run={run}>
          {(list) => (
            <EndedPuzzle
              puzzle={puzzle}
              title={text[`${kind}Over`](learnText.solved(score))}
              wrong={run.wrong}
              after={list}
            >
              {score > run.bestBefore ? (
                <p class="eyebrow new-record">{text.newBest}</p>
              ) : (
                <Best kind={kind} />
              )}
              <Choices kind={kind} ended={run} start={start} />
            </EndedPuzzle>
          )}
        </MissedPuzzles>
      ) : (
        <>
          <p class="beside run-line">
            <strong class="grow">{text.puzzle(place + 1)}</strong>{" "}
            {kind === "storm" && last === "0" && (
              <span class="warning small" key={run.marks}>
                {text.penalty}{" "}
              </span>
            )}
            <span class={last === "1" ? "chip run-score" : "chip"} key={score}>
              {learnText.solved(score)}
            </span>
          </p>
          {!run.marks && <p class="soft small">{puzzleText.prompt}</p>}
          <OpenPuzzle
            key={place}
            puzzle={puzzle}
            saved={[`puzzle.${kind}`, `${seed}.${place}`]}
            follows={follows || place !== firstPlace}
            onRight={() => noteInRun(kind, "solved")}
            onWrong={(wrong) => noteInRun(kind, { wrong })}
            escape={[text[`${kind}Pass`], () => noteInRun(kind, "passed")]}
          />
        </>
      )}
    </Screen>
  );
}

function Runs({ kind }: { kind: RunKind }) {
  const [started, setStarted] = useState(false);
  const start = (day: string | null) => {
    setStarted(true);
    startRun(kind, day);
  };
  const run = runOf(kind).value;
  // A link or an address asks for a new run. A reload or Back finds the last one's end again.
  const linked = useArrival() !== "return";
  const [stale] = useState(() => (linked && run && hasEnded(run) ? run.seed : null));
  if (run && run.seed !== stale)
    return <Running key={run.seed} kind={kind} run={run} start={start} follows={started} />;
  return (
    <Screen title={homeText[kind]} back="/play">
      <section class="hero stack">
        <h2>{homeText[`${kind}Detail`]}</h2>
        <p class="soft">{text[`${kind}Rules`]}</p>
        <Best kind={kind} />
        <Choices kind={kind} start={start} />
      </section>
      <p class="soft small">{text.aboutToday}</p>
    </Screen>
  );
}

export default function RunScreen({ parameter }: RouteProps) {
  return parameter === "streak" || parameter === "storm" ? <Runs kind={parameter} /> : <NotFound />;
}
