import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { problemText } from "../../../shared/api/problems";
import { useAction } from "../../../shared/api/useAction";
import { notify } from "../../../shared/ui/messages";
import { hostProblems } from "./hostProblems";

interface Props {
  work(): Promise<unknown>;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that asks something of the server, once however often it is tapped. */
export function ActionButton({ work, primary, children }: Props) {
  const { run, busy, failure } = useAction(work);
  // Once the next phase has taken the button's place, a lost answer no longer matters.
  useEffect(() => {
    if (failure) notify(problemText(failure, hostProblems));
  }, [failure]);
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-busy={busy}
      onClick={() => run()}
    >
      {children}
    </button>
  );
}
