import { useId } from "preact/hooks";
import "../../shared/ui/input.css";
import "./fairplay.css";

// Closing a dialog by mistake must not lose what was written in it.
export const drafts = new Map<string, string>();

/** Free text for a moderator. `draft` names where it is kept until it is sent. */
export function Message({ label, draft }: { label: string; draft: string }) {
  const id = useId();
  return (
    <div class="message-field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        class="input"
        rows={3}
        maxLength={2000}
        defaultValue={drafts.get(draft)}
        onInput={(event) => drafts.set(draft, event.currentTarget.value)}
      />
    </div>
  );
}
