import { useLayoutEffect, useState } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { NotFound } from "../../../shared/shell/DeadEnd";
import type { RouteProps } from "../../../shared/shell/navigation";
import { navigate } from "../../../shared/shell/navigation";
import { Screen } from "../../../shared/shell/Screen";

import { useSavedEditor } from "../exercise";
import { LESSONS, type Lesson } from "./lessons";
import { isDone, noteStepsDone, stepsDone } from "./progress";
import { StepView } from "./StepView";
import { BOARD, type Step } from "./tasks";

const text = textsOf("lessons");

/** A reload or Back returns to the step that was on screen, even in a lesson that is being played again. */
function openingStep(lesson: Lesson): number {
  const { name, at } = history.state?.lesson ?? {};
  if (name === lesson.name && lesson.steps[at]) return at;
  return isDone(lesson) ? 0 : stepsDone(lesson);
}

function LessonSteps({ lesson }: { lesson: Lesson }) {
  const [first] = useState(() => openingStep(lesson));
  const [at, setAt] = useState(first);
  const { name } = lesson;
  const editor = useSavedEditor(`lesson.${name}`, String(at), BOARD, "vivid");
  useLayoutEffect(() => history.replaceState({ ...history.state, lesson: { name, at } }, ""), [name, at]);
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
        editor={editor}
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
