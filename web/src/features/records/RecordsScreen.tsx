import { useEffect, useState } from "preact/hooks";
import { MODES, type Mode, modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { keepingPrompts, keepStorage } from "../../shared/storage/keeping";
import { notify } from "../../shared/ui/messages";
import { recordFor } from "./records";
import { recordText } from "./recordText";

const text = textsOf("recordList");

/** Where asking the browser to keep its storage brings a prompt, the player does the asking. */
function KeepRecords() {
  const [kept, setKept] = useState(true);
  useEffect(() => {
    if (keepingPrompts()) void navigator.storage?.persisted().then(setKept);
  }, []);
  const ask = async () => {
    const agreed = await keepStorage();
    setKept(agreed);
    if (agreed) notify(text.kept);
  };
  if (kept) return null;
  return (
    <button type="button" class="button" onClick={ask}>
      {text.keep}
    </button>
  );
}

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
