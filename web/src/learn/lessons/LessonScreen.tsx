import { useState } from "preact/hooks";
import { NotFound } from "../../app/App";
import { navigate } from "../../app/navigation";
import type { RouteProps } from "../../app/routes";
import { Screen } from "../../app/Screen";
import { LESSONS, type Lesson } from "./lessons";
import { isDone, noteStepsDone, stepsDone } from "./progress";
import { StepView } from "./StepView";
import type { Step } from "./tasks";
import { text } from "./texts";

function LessonSteps({ lesson }: { lesson: Lesson }) {
  const [first] = useState(() => (isDone(lesson) ? 0 : stepsDone(lesson)));
  const [at, setAt] = useState(first);
  const place = LESSONS.indexOf(lesson) + 1;
  const following = LESSONS[place];
  const last = at + 1 === lesson.steps.length;
  // It replaces this lesson, so that Back still leads to the list.
  const leave = () =>
    navigate(following ? `/learn/lessons/${following.name}` : "/learn/puzzles/easy", { replace: true });
  const next = (
    <button type="button" class="button primary" onClick={last ? leave : () => setAt(at + 1)}>
      {last ? text[following ? "nextLesson" : "toPuzzles"] : text.nextStep}
    </button>
  );
  return (
    <Screen title={lesson.text.title} subtitle={text.where(place, at + 1, lesson.steps.length)} back="/learn">
      <StepView
        key={at}
        step={lesson.steps[at] as Step}
        prompt={lesson.text.prompts[at]}
        explanation={lesson.text.explanations[at]}
        follows={at > first}
        onSolved={() => noteStepsDone(lesson, at + 1)}
        next={next}
      />
    </Screen>
  );
}

export default function LessonScreen({ parameter }: RouteProps) {
  const lesson = LESSONS.find(({ name }) => name === parameter);
  return lesson ? <LessonSteps lesson={lesson} /> : <NotFound />;
}
