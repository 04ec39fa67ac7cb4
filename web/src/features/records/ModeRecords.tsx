import { MODES, type Mode } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { type RecordMode, recordFor } from "./records";
import { recordText } from "./recordText";

const text = textsOf("recordList");

/** A mode keeps a record for each position that its repeats switch can have. */
const switchesOf = ({ choice, rules }: Mode) => (choice === "repeats" ? [false, true] : [rules.repeats]);

export function ModeRecords({ mode }: { mode: RecordMode }) {
  return switchesOf(MODES[mode]).map((repeats) => {
    const record = recordFor(mode, repeats);
    return (
      <p class="beside">
        <span class="grow soft">{repeats ? text.withRepeats : text.withoutRepeats}</span>
        {record ? <strong>{recordText(record)}</strong> : <span class="soft">{text.none}</span>}
      </p>
    );
  });
}
