import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../i18n/words";
import { type ProblemTexts, problemText } from "./problems";

interface Answer<T> {
  /** The latest answer; it stays while a `reload` is under way. */
  data?: T;
  failure?: unknown;
  reload(): void;
  /** "Loading…", or the failure in words with a way to try again; nothing once there is an answer. */
  waiting: ComponentChildren;
}

/** Something that a screen reads from the server, again whenever `subject` changes. */
export function useAnswer<T>(read: () => Promise<T>, subject = "", texts?: ProblemTexts): Answer<T> {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ subject?: string; data?: T; failure?: unknown }>({});
  const reload = () => setRound((before) => before + 1);

  useEffect(() => {
    let wanted = true;
    read().then(
      (data) => wanted && setState({ subject, data }),
      (failure) => wanted && setState({ subject, failure }),
    );
    addEventListener("online", reload);
    return () => {
      wanted = false;
      removeEventListener("online", reload);
    };
  }, [subject, round]);

  if (state.subject !== subject) return { reload, waiting: <p class="soft loading">{words.loading}</p> };
  const waiting = state.failure !== undefined && (
    <div class="card stack">
      <p role="alert">{problemText(state.failure, texts)}</p>
      <button type="button" class="button" onClick={reload}>
        {words.retry}
      </button>
    </div>
  );
  return { data: state.data, failure: state.failure, reload, waiting };
}
