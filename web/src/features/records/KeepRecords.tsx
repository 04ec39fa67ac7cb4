import { useEffect, useState } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { keepingPrompts, keepStorage } from "../../shared/storage/keeping";
import { notify } from "../../shared/ui/messages";

const text = textsOf("recordList");

/** Where asking the browser to keep its storage brings a prompt, the player does the asking. */
export function KeepRecords() {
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
