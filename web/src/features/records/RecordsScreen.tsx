import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { modesWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { keepingPrompts, keepStorage } from "../../shared/storage/keeping";
import { notify } from "../../shared/ui/messages";
import { ModeRecords } from "./ModeRecords";

const text = textsOf("recordsHelp");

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

export default function RecordsScreen({ children }: { children?: ComponentChildren }) {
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
          <ModeRecords mode={mode} />
        </section>
      ))}
      <p class="soft small">{text.explanation}</p>
      <KeepRecords />
      {children}
    </Screen>
  );
}
