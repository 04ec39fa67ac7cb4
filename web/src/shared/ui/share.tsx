import { textsOf } from "../i18n/texts";
import { words } from "../i18n/words";
import { openDialog } from "./dialogs";
import { notify } from "./messages";
import "./input.css";

const text = textsOf("share");

/** Uses the share sheet, else the clipboard; plain http has neither, so the text is shown to copy. */
export async function share(message: string): Promise<void> {
  try {
    return await navigator.share({ text: message });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(message);
    notify(text.copied);
  } catch {
    openDialog(words.share, () => (
      <label>
        <div class="field-label">{text.copyThis}</div>
        <textarea
          class="input"
          readOnly
          autofocus
          rows={message.split("\n").length + 2}
          value={message}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    ));
  }
}
