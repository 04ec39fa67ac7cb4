import { CalendarDays, Lightbulb, Sun } from "lucide";
import type { ComponentChildren } from "preact";
import { range } from "../../rules/board";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { lookOf } from "../../shared/ui/look";
import { pegsPicture, Tile, type TileProps } from "../../shared/ui/Tile";
import { isLocked } from "../dailies/dailyState";
import { today } from "../dailies/today";
import { LESSONS } from "../learn/lessons/lessons";
import { isDone } from "../learn/lessons/progress";
import { unsolvedOwnMisses } from "../learn/puzzles/ownMisses";
import { cluesPicture, RunTile } from "../learn/puzzles/RunTile";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { chosenRepeats, isRecordMode, recordFor } from "../records/records";
import { openTile, SINGLE_MODES, type SingleMode } from "./openGames";
import "./play.css";

const dailyText = textsOf("dailies");
const learnText = textsOf("learn");
const text = textsOf("home");

const SAMPLES: Partial<Record<SingleMode, [code: string, after?: string]>> = {
  classic: ["4132"],
  expert: ["47218"],
  "bulls-and-cows": ["4027"],
  practice: ["33", "36"],
  "first-steps": ["213"],
  custom: ["612", "+ −"],
};

/** The player's own figure in a mode, if they have one. */
function figureIn(mode: SingleMode): string | undefined {
  const player = today.value?.me;
  if (mode === "solo" && player?.points)
    return `${words.level(player.level)} · ${words.points(player.points)}`;
  const record = isRecordMode(mode) && recordFor(mode, chosenRepeats(mode));
  return record ? text.record(words.tries(record.tries)) : undefined;
}

function tileOf(mode: SingleMode): TileProps {
  const { rules, palette, needsPass, choice } = MODES[mode];
  const [code, after] = SAMPLES[mode] ?? ["1532"];
  const state = figureIn(mode) ?? text[mode];
  // Without the Pass the form is locked, but a game that is open can be finished.
  const finishes = passLocked() && today.value?.open_games?.some((game) => game.mode === mode);
  return {
    href: choice === "custom" && !finishes ? "/custom" : `/play/${mode}`,
    name: modeNames[mode],
    state: needsPass ? <PassLock otherwise={state} /> : state,
    picture: [
      pegsPicture(code, lookOf(rules, palette)),
      after && <span class="picture-note" data-text={mode === "practice" ? text.left(after) : after} />,
    ],
  };
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="section-title">{title}</h2>
      <div class="tiles">{children}</div>
    </section>
  );
}

/** Each way to play alone. */
export default function PlayTab() {
  const done = LESSONS.filter(isDone).length;
  const missed = (today.value?.missed_wins ?? 0) + unsolvedOwnMisses().length;
  const steps = range(LESSONS.length).map((step) => <span class={step < done ? "step done" : "step"} />);
  return (
    <Screen title={words.play}>
      <Section title={text.crackACode}>
        {(["solo", ...SINGLE_MODES.filter((mode) => mode !== "solo")] as const).map((mode) => (
          <Tile {...(openTile(mode) ?? tileOf(mode))} />
        ))}
      </Section>
      <Section title={text.getBetter}>
        <Tile
          href="/learn"
          name={text.lessonsAndPuzzles}
          state={learnText.lessonsDone(done, LESSONS.length)}
          picture={steps}
        />
        <Tile
          href="/puzzles/missed"
          name={text.missed}
          state={missed ? text.toSolve(missed) : text.missedDetail}
          picture={cluesPicture("?")}
        />
        <RunTile kind="streak" />
        <RunTile kind="storm" />
      </Section>
      <ul class="card entries">
        <LinkEntry
          href="/assistant"
          name={words.assistant}
          detail={text.assistant}
          icon={<Icon of={Lightbulb} />}
        />
        {isLocked("daily-challenge") && (
          <LinkEntry
            href="/play/daily-challenge"
            name={modeNames["daily-challenge"]}
            detail={<PassLock />}
            icon={<Icon of={Sun} />}
          />
        )}
        <LinkEntry
          href="/archive"
          name={dailyText.archive}
          detail={text.archive}
          icon={<Icon of={CalendarDays} />}
        />
      </ul>
    </Screen>
  );
}
