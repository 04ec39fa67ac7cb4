import { useMemo, useState } from "preact/hooks";
import { RulesFields } from "../../game/setup/RulesFields";
import { useRememberedRules } from "../../game/setup/rememberedRules";
import { range } from "../../rules/board";
import { MODES } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { goBack } from "../../shared/shell/navigation";
import { Choice } from "../../shared/ui/Choice";
import { notify } from "../../shared/ui/messages";
import { GRADE_NAMES, GRADES, type GradeName } from "../learn/puzzles/generate";
import { worksheetPuzzle } from "../learn/puzzles/grading";
import { newSeed } from "../worksheets/options";
import { type ClassProps, NotFromHome, ofClass } from "./classroom";
import { DueField, endOf } from "./DueField";

const problems = textsOf("classProblems");
const puzzleText = textsOf("puzzles");
const text = textsOf("classes");

const MOST_CODES = 10;
const PUZZLE_ATTEMPTS = 3;

export function NewHomework({ classroom: { id } }: ClassProps) {
  const [hasPuzzles, setHasPuzzles] = useState(false);
  const [grade, setGrade] = useState<GradeName>("easy");
  const [count, setCount] = useState(3);
  const rules = useRememberedRules("rules.homework", MODES.homework.rules);
  // Drawn once, so that a request whose answer was lost is the same when it is sent again.
  const seed = useMemo(newSeed, []);
  const send = async ({ due }: Values) => {
    const work = hasPuzzles
      ? {
          rules: { ...GRADES[grade].board, attempts: PUZZLE_ATTEMPTS },
          puzzles: range(count).map((place) => ({ rows: worksheetPuzzle(grade, seed, place).rows })),
        }
      : { rules: { ...rules.value, attempts: rules.value.attempts ?? 0 }, codes: count };
    await call(
      api.POST("/api/v1/classes/{id}/homework", { ...ofClass(id), body: { ...work, due: endOf(due) } }),
    );
    goBack(`/classes/${id}`);
    notify(text.homeworkSet);
  };
  return (
    <>
      <NotFromHome />
      <Form submit={text.giveIt} work={send} problems={problems}>
        <Choice
          label={text.kind}
          options={[
            [false, text.codes],
            [true, text.puzzles],
          ]}
          value={hasPuzzles}
          onChange={setHasPuzzles}
        />
        <p class="soft small">{hasPuzzles ? text.puzzlesHelp : text.codesHelp}</p>
        {hasPuzzles ? (
          <Choice
            label={text.level}
            options={GRADE_NAMES.map((each) => [each, puzzleText[each]])}
            value={grade}
            onChange={setGrade}
          />
        ) : (
          <details>
            <summary class="homework-rules">
              {words.board(rules.value)} · {words.attempts(rules.value.attempts ?? 0)}
            </summary>
            <div class="stack">
              <RulesFields rules={rules.value} onChange={(chosen) => (rules.value = chosen)} />
            </div>
          </details>
        )}
        <Choice
          label={text.howMany}
          options={range(MOST_CODES).map((each) => [each + 1, each + 1])}
          value={count}
          onChange={setCount}
        />
        <DueField />
      </Form>
    </>
  );
}
