import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { KeepRecords } from "./KeepRecords";
import { type RecordMode, recordFor } from "./records";
import { recordText } from "./recordText";

const text = textsOf("recordList");

const KEPT: [RecordMode, repeats: boolean[]][] = [
  ["classic", [false, true]],
  ["expert", [false, true]],
  ["daily-code", [false]],
];

export default function RecordsScreen() {
  return (
    <Screen title={words.records} back="/me">
      {KEPT.map(([mode, switches]) => (
        <section class="card stack" aria-label={modeNames[mode]}>
          <div class="beside">
            <h2 class="grow">{modeNames[mode]}</h2>
            <a class="chip" href={`/play/${mode}`}>
              {words.play}
            </a>
          </div>
          {switches.map((repeats) => {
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
