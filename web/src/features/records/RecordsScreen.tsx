import { MODES, type Mode, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { KeepRecords } from "./KeepRecords";
import { recordFor } from "./records";
import { recordText } from "./recordText";

const text = textsOf("recordList");

/** A mode keeps a record for each position that its repeats switch can have. */
const switchesOf = ({ choice, rules }: Mode) => (choice === "repeats" ? [false, true] : [rules.repeats]);

export default function RecordsScreen() {
  return (
    <Screen title={words.records} back="/me">
      {modesWith({ countsFor: "records" }).map((mode) => (
        <section class="card stack" aria-label={modeNames[mode]}>
          <div class="beside">
            <h2 class="grow">{modeNames[mode]}</h2>
            <a class="chip" href={`/play/${mode}`}>
              {words.play}
            </a>
          </div>
          {switchesOf(MODES[mode]).map((repeats) => {
            const record = recordFor(mode, repeats);
            return (
              <p class="beside">
                <span class="grow soft">{repeats ? text.withRepeats : text.withoutRepeats}</span>
                {record ? <strong>{recordText(record)}</strong> : <span class="soft">{text.none}</span>}
              </p>
            );
          })}
        </section>
      ))}
      <p class="soft small">{text.explanation}</p>
      <KeepRecords />
    </Screen>
  );
}
