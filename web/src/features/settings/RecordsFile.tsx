import { Download, Upload } from "lucide";
import { useRef, useState } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { saveFile } from "../../shared/ui/saveFile";
import { readRecordsFile, recordsFile } from "./savedRecords";

const text = textsOf("recordsFile");

/** Saves the records to a file, and reads one back. */
export default function RecordsFile() {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof readRecordsFile>>>();
  const read = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    if (file) setOutcome(await readRecordsFile(file));
    // The same file can then be picked again.
    currentTarget.value = "";
  };
  return (
    <section class="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p class="soft small">{text.explanation}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => saveFile("pegwise-records.json", recordsFile())}>
          <Icon of={Download} size={20} />
          {text.save}
        </button>
        <button type="button" class="button" onClick={() => input.current?.click()}>
          <Icon of={Upload} size={20} />
          {text.open}
        </button>
      </div>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={read} />
      {outcome && (
        <p class={outcome === "read" ? "" : "warning"} role="alert">
          {text[outcome]}
        </p>
      )}
    </section>
  );
}
