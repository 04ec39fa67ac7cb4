import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Editor } from "../../game/editor/editor";
import type { Referee } from "../../game/referees/referee";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { askToKeepStorage } from "../../shared/storage/keeping";
import { announce } from "../../shared/ui/messages";
import { timeSpent, useClock } from "./clock";
import { offerRecord, type RecordMode, recordFor } from "./records";
import { recordText } from "./recordText";

const text = textsOf("records");

/** Times the game, and keeps a win that beats the record, if it `counts`. */
export function useRecord(mode: RecordMode, referee: Referee, editor: Editor, counts = true): void {
  useClock(referee, editor);
  const { id, rows, rules, status } = referee.view;
  useLayoutEffect(() => {
    if (!id || status !== "won" || !counts) return;
    offerRecord(mode, rules.repeats, { game: id, tries: rows.length, milliseconds: timeSpent(referee) });
    askToKeepStorage();
  }, [mode, referee, id, status, counts, rules.repeats, rows.length]);
}

export function Clock({ referee }: { referee: Referee }) {
  return (
    <span class="chip" role="timer" aria-label={text.time}>
      {duration(timeSpent(referee) ?? 0)}
    </span>
  );
}

/** How an ended game stands against the record. */
export function RecordLine({ mode, referee }: { mode: RecordMode; referee: Referee }) {
  const record = recordFor(mode, referee.view.rules.repeats);
  const isNew = record?.game === referee.view.id;
  useEffect(() => {
    if (isNew) announce(text.beaten);
  }, [isNew]);
  if (!record) return null;
  const said = recordText(record);
  return (
    <p class={isNew ? "eyebrow new-record" : "eyebrow"}>
      {isNew ? `${text.newRecord} · ${said}` : text.yourRecord(said)}
    </p>
  );
}
