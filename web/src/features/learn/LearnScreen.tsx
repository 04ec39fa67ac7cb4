import { Check, ChevronRight } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { pageLink, textPages } from "../../shared/shell/location";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { Tile } from "../../shared/ui/Tile";
import { LESSONS, type Lesson } from "./lessons/lessons";
import { isDone, stepsDone } from "./lessons/progress";
import { GRADE_NAMES, GRADES } from "./puzzles/generate";
import { puzzleProgress } from "./puzzles/progress";
import "./learn.css";

const homeText = textsOf("home");
const puzzleText = textsOf("puzzles");
const text = textsOf("learn");

const lessonLink = (lesson: Lesson) => `/learn/lessons/${lesson.name}`;

function UpNext() {
  const next = LESSONS.find((lesson) => !isDone(lesson));
  const begun = LESSONS.some(stepsDone);
  return (
    <section class="hero stack">
      <p class="eyebrow">{text.lessonsDone(LESSONS.filter(isDone).length, LESSONS.length)}</p>
      <h2>{next?.text.title ?? text.allDone}</h2>
      <p class="soft">{next?.text.summary ?? text.allDoneDetail}</p>
      <a class="button primary" href={next ? lessonLink(next) : "/play/practice"}>
        {next ? text[begun ? "resume" : "start"] : words.play}
      </a>
    </section>
  );
}

export default function LearnScreen() {
  return (
    <Screen title={homeText.lessonsAndPuzzles} back="/play">
      <UpNext />
      <h2 class="section-title">{text.lessons}</h2>
      <div class="card menu learn-links">
        {LESSONS.map((lesson, index) => (
          <a href={lessonLink(lesson)}>
            {isDone(lesson) ? (
              <span class="lesson-mark done" role="img" aria-label={text.done}>
                <Icon of={Check} size={16} strokeWidth={3} />
              </span>
            ) : (
              <span class="lesson-mark">{index + 1}</span>
            )}
            <span class="grow">{lesson.text.title}</span>
            <Icon of={ChevronRight} size={18} />
          </a>
        ))}
      </div>
      <h2 class="section-title">{text.puzzles}</h2>
      <div class="tiles puzzle-tiles">
        {GRADE_NAMES.map((grade) => (
          <Tile
            href={`/learn/puzzles/${grade}`}
            name={puzzleText[grade]}
            state={`${puzzleText.size(GRADES[grade].board)} · ${text.solved(puzzleProgress(grade).value.solved)}`}
          />
        ))}
      </div>
      <h2 class="section-title">{text.reading}</h2>
      <div class="card menu learn-links">
        <a href="/worksheet">
          <span class="grow">{text.worksheets}</span>
          <Icon of={ChevronRight} size={18} />
        </a>
        {textPages.map((page, index) => (
          <a href={pageLink(page)}>
            <span class="grow">{text.pages[index]}</span>
            <Icon of={ChevronRight} size={18} />
          </a>
        ))}
      </div>
    </Screen>
  );
}
