import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { range } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { here } from "../../shared/shell/location";
import { rewriteAddress } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Choice } from "../../shared/ui/Choice";
import { Switch } from "../../shared/ui/Switch";
import { GRADE_NAMES } from "../learn/puzzles/generate";
import { worksheetPuzzle } from "../learn/puzzles/grading";
import { MOST_PAGES, newSeed, type Options, queryOf, readOptions } from "./options";
import { Paper, PrintButton } from "./Paper";
import { BlankSheet, KeySheet, PuzzleSheet } from "./Sheets";

const puzzleText = textsOf("puzzles");
const text = textsOf("worksheets");

/** Kept as drawn, so that a later page doesn't draw the earlier ones again. */
type Page = { sheet: VNode; key?: VNode };

const pause = () => new Promise((resume) => setTimeout(resume));

/** The pages made so far. A hard puzzle takes a while, so the screen gets a turn after each. */
function usePages({ level, each, pages, seed }: Options): Page[] {
  const [made, setMade] = useState<Page[]>([]);
  useEffect(() => {
    let wanted = true;
    const make = async (grade: Exclude<typeof level, "blank">) => {
      for (const page of range(pages)) {
        const puzzles = [];
        for (const place of range(each)) {
          await pause();
          if (!wanted) return;
          puzzles.push(worksheetPuzzle(grade, seed, page * each + place));
        }
        const props = { page: page + 1, puzzles };
        setMade((before) => [...before, { sheet: <PuzzleSheet {...props} />, key: <KeySheet {...props} /> }]);
      }
    };
    setMade(level === "blank" ? range(pages).map(() => ({ sheet: <BlankSheet /> })) : []);
    if (level !== "blank") void make(level);
    return () => (wanted = false);
  }, [level, each, pages, seed]);
  return made;
}

/** Puzzles, their key and blank boards, to print. It needs no server. */
export default function WorksheetScreen() {
  const [options, setOptions] = useState(() => readOptions(here().search));
  const change = (changes: Partial<Options>) => setOptions({ ...options, ...changes });
  const pages = usePages(options);
  const pagesId = useId();
  const hasPuzzles = options.level !== "blank";
  useEffect(() => rewriteAddress(`/worksheet${queryOf(options)}`), [options]);
  return (
    <Screen title={text.title} back="/learn" wide>
      <div class="card stack">
        <div class="columns">
          <Choice
            label={text.level}
            options={[
              ...GRADE_NAMES.map((grade): [Options["level"], string] => [grade, puzzleText[grade]]),
              ["blank", text.blank],
            ]}
            value={options.level}
            onChange={(level) => change({ level })}
          />
          {hasPuzzles && (
            <Choice
              label={text.each}
              options={[
                [6, "6"],
                [12, "12"],
              ]}
              value={options.each}
              onChange={(each) => change({ each })}
            />
          )}
          <div>
            <div class="field-label">
              <label for={pagesId}>{text.pages}</label>
            </div>
            <select
              id={pagesId}
              class="input"
              value={options.pages}
              onChange={(event) => change({ pages: Number(event.currentTarget.value) })}
            >
              {range(MOST_PAGES).map((page) => (
                <option value={page + 1}>{page + 1}</option>
              ))}
            </select>
          </div>
        </div>
        {hasPuzzles && (
          <Switch
            label={text.key}
            help={text.keyHelp}
            value={options.key}
            onChange={(key) => change({ key })}
          />
        )}
        <div class="buttons">
          {hasPuzzles && (
            <button type="button" class="button" onClick={() => change({ seed: newSeed() })}>
              {text.others}
            </button>
          )}
          <PrintButton waits={pages.length < options.pages} />
        </div>
      </div>
      <Paper>
        {pages.map(({ sheet }) => sheet)}
        {options.key && pages.map(({ key }) => key)}
      </Paper>
    </Screen>
  );
}
