import { Bell } from "lucide";
import { useState } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { usePush } from "./usePush";

const text = textsOf("push");

/** For a player who waits for an opponent. Settings says why a browser can't; here only a way round is worth room. */
export function PushOffer() {
  const { ready, whyNot, wishes, change, busy, error } = usePush();
  const [tapped, setTapped] = useState(false);
  const offered = ready && (busy || !wishes.duels);
  const note =
    whyNot === "notInstalled" ? text.notInstalled : tapped && wishes.duels && !busy && text.willTell;
  if (!offered && !note && !error) return null;
  const ask = () => {
    setTapped(true);
    return change({ duels: true });
  };
  return (
    <div class="stack" aria-live="polite">
      {offered && (
        <button type="button" class="button" aria-disabled={busy} onClick={ask}>
          <Icon of={Bell} size={20} />
          {text.offer}
        </button>
      )}
      {note && <p class="soft small">{note}</p>}
      {error}
    </div>
  );
}
