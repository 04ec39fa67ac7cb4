import { useLayoutEffect } from "preact/hooks";
import type { Editor } from "../../game/editor/editor";
import type { Referee } from "../../game/referees/referee";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { askToKeepStorage } from "../../shared/storage/keeping";
import type { Figure } from "../../shared/ui/Figures";
import { announce } from "../../shared/ui/messages";
import { timeSpent, useClock } from "./clock";
import { offerRecord, type RecordMode, recordFor } from "./records";

const text = textsOf("records");

/** Times the game, and keeps a win that beats the record, if it `counts`. */
export function useRecord(mode: RecordMode, referee: Referee, editor: Editor, counts = true): void {
  useClock(referee, editor);
  const { id, rows, rules, status } = referee.view;
  useLayoutEffect(() => {
    if (!id || status !== "won" || !counts) return;
    offerRecord(mode, rules.repeats, { game: id, tries: rows.length, milliseconds: timeSpent(referee) });
    if (recordFor(mode, rules.repeats)?.game === id) announce(text.beaten);
    askToKeepStorage();
  }, [mode, referee, id, status, counts, rules.repeats, rows.length]);
}

export function Clock({ referee }: { referee: Referee }) {
  return (
    <span class="chip" role="timer" aria-label={text.clock}>
      {duration(timeSpent(referee) ?? 0)}
    </span>
  );
}

/** An ended game's time, and how it stands against the record. */
export function recordFigures(mode: RecordMode, referee: Referee): Figure[] {
  const { id, rules, status } = referee.view;
  const [record, time] = [recordFor(mode, rules.repeats), timeSpent(referee)];
  const figures: Figure[] = status === "won" && time !== null ? [[duration(time), text.time]] : [];
  return record
    ? [...figures, [record.tries, record.game === id ? text.newRecord : text.yourRecord]]
    : figures;
}
