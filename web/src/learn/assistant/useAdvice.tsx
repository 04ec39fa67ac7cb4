import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { api } from "../../api/client";
import { Problem } from "../../api/problems";
import { useAnswer } from "../../api/useAnswer";
import type { Code } from "../../rules/clue";
import { closeDialog, openDialog } from "../../ui/dialogs";
import { HiddenPegs, Pegs } from "../../ui/Peg";
import { askSolver, solverProblems } from "../askSolver";
import { CodeList, text as listText } from "../CodeList";
import { codesLeft } from "../codesLeft";
import { type Sheet, sheetFault } from "./sheet";
import { text } from "./texts";

interface CardProps {
  sheet: Sheet;
  codes: number[];
  /** Missing until the server answers. */
  next?: Code;
  onUse(code: Code): void;
}

function AdviceCard({ sheet: { board, rows }, codes, next, onUse }: CardProps) {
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
          <p class="eyebrow">{codes.length > 1 ? text.best : text.answer}</p>
        </>
      )}
      {next ? <Pegs code={next} /> : <HiddenPegs pegs={board.pegs} />}
      {!cracked && (
        <button
          type="button"
          class="button primary"
          aria-disabled={!next}
          onClick={() => next && onUse(next)}
        >
          {text.use}
        </button>
      )}
    </section>
  );
}

function Trouble({ title, why }: { title?: string; why?: string }) {
  return (
    <div class="card advice-trouble">
      {title && <h2>{title}</h2>}
      {why && <p class="warning">{why}</p>}
    </div>
  );
}

/** What to show for a sheet, and the rows to mark. The count is made here, so it needs no server. */
export function useAdvice(
  sheet: Sheet,
  onUse: (code: Code) => void,
): { marked: number[]; shown: ComponentChildren } {
  const fault = sheetFault(sheet);
  const { board, rows } = sheet;
  const solvable = fault === null;
  const codes = useMemo(() => (solvable ? codesLeft(board, rows) : []), [solvable, board, rows]);
  const body = { rules: board, rows };
  const ask = async () => (solvable ? askSolver(() => api.POST("/api/v1/solver/advice", { body })) : null);
  const { data, failure, waiting } = useAnswer(ask, JSON.stringify(body), solverProblems);

  if (fault) return { marked: fault.marked, shown: <Trouble why={fault.why} /> };
  if (data && "conflict" in data) {
    return {
      marked: data.conflict,
      shown: <Trouble title={text.noCode} why={text.conflict(data.conflict)} />,
    };
  }
  if (failure instanceof Problem && failure.code === "game_in_progress")
    return { marked: [], shown: waiting };
  const known =
    codes.length > 0 ? (
      <AdviceCard sheet={sheet} codes={codes} next={data?.next} onUse={onUse} />
    ) : (
      <Trouble title={text.noCode} />
    );
  return { marked: [], shown: [known, failure !== undefined && waiting] };
}
