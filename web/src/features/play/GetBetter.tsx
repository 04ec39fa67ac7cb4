import { Lightbulb } from "lucide";
import { range } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { Tile } from "../../shared/ui/Tile";
import { LESSONS } from "../learn/lessons/lessons";
import { isDone } from "../learn/lessons/progress";
import { unsolvedOwnMisses } from "../learn/puzzles/ownMisses";
import { cluesPicture, RunTile } from "../learn/puzzles/RunTile";
import { Section } from "./modeTiles";
import "./play.css";

const learnText = textsOf("learn");
const text = textsOf("home");

/** Lessons and puzzles. `missedElsewhere` counts the missed wins that this browser doesn't hold. */
export function GetBetter({ missedElsewhere = 0 }: { missedElsewhere?: number }) {
  const done = LESSONS.filter(isDone).length;
  const missed = missedElsewhere + unsolvedOwnMisses().length;
  const steps = range(LESSONS.length).map((step) => <span class={step < done ? "step done" : "step"} />);
  return (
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
  );
}

export const AssistantEntry = () => (
  <LinkEntry
    href="/assistant"
    name={words.assistant}
    detail={text.assistant}
    icon={<Icon of={Lightbulb} />}
  />
);
