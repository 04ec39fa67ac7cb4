import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { unpack } from "../../../deduction/codesLeft";
import { counting } from "../../../deduction/counting";
import type { Code } from "../../../rules/clue";
import { Problem } from "../../../shared/api/problems";
import { useAnswer } from "../../../shared/api/useAnswer";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { closeDialog } from "../../../shared/ui/dialogs";
import { HiddenPegs, Pegs } from "../../../shared/ui/Peg";
import { useDialog } from "../../../shared/ui/useDialog";
import { CodeList } from "../CodeList";
import { Reasoning } from "../puzzles/PuzzleViews";
import { solver } from "../solver";
import { isBeingPlayed, isUnrankedSolo, noteAdvised, noteDeclined, ROWS_THAT_IDENTIFY } from "./openGames";
import { type Sheet, sheetFault } from "./sheet";

const solverProblems = textsOf("solverProblems");
const listText = textsOf("codeList");
const text = textsOf("assistant");

interface CardProps {
  sheet: Sheet;
  codes: number[];
  /** Missing until the solver answers. */
  best?: Code;
  shortlisted?: boolean;
  onUse(code: Code): void;
}

function AdviceCard({ sheet: { board, rows }, codes, best, shortlisted, onUse }: CardProps) {
  const next = codes.length === 1 ? unpack(codes[0] as number) : best;
  const advises = Boolean(next || solver);
  const openDialog = useDialog();
  const cracked = rows.some((row) => row.exact === board.pegs);
  const pick = (code: Code) => {
    closeDialog();
    onUse(code);
  };
  const list = () => openDialog(listText.title, () => <CodeList codes={codes} onPick={pick} />);
  return (
    <section class="hero advice" aria-label={text.advice}>
      <h2 class="grow">{cracked ? text.cracked : listText.left(codes.length)}</h2>
      {!cracked && (
        <>
          <button type="button" class="link-button small" onClick={list}>
            {listText.show}
          </button>
          {advises && <p class="eyebrow">{codes.length > 1 ? text.best : text.answer}</p>}
        </>
      )}
      {next ? <Pegs code={next} /> : advises && <HiddenPegs pegs={board.pegs} />}
      {!cracked && advises && (
        <button
          type="button"
          class="button primary"
          aria-disabled={!next}
          onClick={() => next && onUse(next)}
        >
          {text.use}
        </button>
      )}
      {shortlisted && <p class="soft small shortlisted">{text.shortlisted}</p>}
    </section>
  );
}

/** Shaped like the advice, so that the form below hardly moves when that comes. */
function Pending({ pegs }: { pegs: number }) {
  return (
    <div class="hero advice">
      <h2 class="grow">{words.loading}</h2>
      {solver && [<p class="eyebrow">{text.best}</p>, <HiddenPegs pegs={pegs} />]}
    </div>
  );
}

function Trouble({ title, why, role }: { title?: string; why?: string; role?: "alert" }) {
  return (
    <div class="card advice-trouble">
      {title && <h2>{title}</h2>}
      {why && (
        <p class="warning" role={role}>
          {why}
        </p>
      )}
    </div>
  );
}

const isDeclined = (error: unknown) => error instanceof Problem && error.code === "game_in_progress";

async function askAdvice({ board, rows }: Sheet) {
  try {
    const advice = await solver?.advice(board, rows);
    noteAdvised(rows);
    return advice;
  } catch (error) {
    if (isDeclined(error)) noteDeclined(rows);
    throw error;
  }
}

/**
 * What to show for a sheet, and the rows to mark. The count is made here, so it needs no server; but
 * for a sheet that could be an open game's, it waits until the server has answered or failed to.
 */
export function useAdvice(
  sheet: Sheet,
  onUse: (code: Code) => void,
): { marked: number[]; shown: ComponentChildren } {
  const fault = sheetFault(sheet);
  const { board, rows } = sheet;
  const unranked = isUnrankedSolo(rows);
  const solvable = fault === null && !unranked;
  const codes = useMemo(() => (solvable ? counting(board, rows) : null), [solvable, board, rows])?.value
    ?.codes;
  const ask = async () => (solvable ? askAdvice(sheet) : null);
  const { data, failure, reload, waiting } = useAnswer(ask, JSON.stringify(sheet), solverProblems);
  const failed = failure !== undefined;
  const again = (
    <button type="button" class="button" onClick={reload}>
      {words.retry}
    </button>
  );

  if (fault) return { marked: fault.marked, shown: <Trouble why={fault.why} /> };
  if (unranked) return { marked: [], shown: <Trouble why={text.inProgress} role="alert" /> };
  if (data && "conflict" in data) {
    return {
      marked: data.conflict,
      shown: <Trouble title={text.noCode} why={text.conflict(data.conflict)} />,
    };
  }
  if (failed && (isDeclined(failure) || isBeingPlayed(rows)))
    return { marked: [], shown: [<Trouble why={text.inProgress} role="alert" />, again] };
  if (!codes || (solver && !data && !failed && rows.length >= ROWS_THAT_IDENTIFY))
    return { marked: [], shown: <Pending pegs={board.pegs} /> };
  const known =
    codes.length > 0 ? (
      <AdviceCard
        sheet={sheet}
        codes={codes}
        best={data?.next}
        shortlisted={data?.shortlisted}
        onUse={onUse}
      />
    ) : (
      <Trouble title={text.noCode} />
    );
  const deduced = codes.length === 1 && rows.every((row) => row.exact < board.pegs);
  return { marked: [], shown: [known, deduced && <Reasoning puzzle={sheet} />, failed && waiting] };
}
