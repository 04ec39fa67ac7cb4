import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem, type ProblemTexts, problemText, Unreachable } from "./problems";

interface Action<Arguments extends unknown[]> {
  /** Does nothing while an earlier run is under way, so a double tap acts once. */
  run(...values: Arguments): Promise<void>;
  busy: boolean;
  /** What the last run threw. */
  failure: unknown;
  /** That failure in words, ready to be placed in the page. */
  error: ComponentChildren;
}

/** Something that a button asks of the server. */
export function useAction<Arguments extends unknown[]>(
  work: (...values: Arguments) => Promise<unknown>,
  texts?: ProblemTexts,
): Action<Arguments> {
  const running = useRef(false);
  const [{ busy, failure }, setState] = useState<{ busy: boolean; failure?: unknown }>({ busy: false });
  const run = async (...values: Arguments) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work(...values);
      setState({ busy: false });
    } catch (thrown) {
      if (!(thrown instanceof Problem || thrown instanceof Unreachable)) reportError(thrown);
      setState({ busy: false, failure: thrown });
    }
    running.current = false;
  };
  const error = failure !== undefined && (
    <p class="warning" role="alert">
      {problemText(failure, texts)}
    </p>
  );
  return { run, busy, failure, error };
}
