import type { ComponentChildren } from "preact";
import { problemText } from "../../../shared/api/problems";
import { useAction } from "../../../shared/api/useAction";
import { notify } from "../../../shared/ui/messages";
import { roomProblems } from "../room";

interface Props {
  work(): Promise<unknown>;
  primary?: boolean;
  children: ComponentChildren;
}

/** A refusal is told in a message, since the next phase may take the button's place. */
export const tellRefusal = (error: unknown): void => notify(problemText(error, roomProblems));

/** A button that asks something of the server, once however often it is tapped. */
export function ActionButton({ work, primary, children }: Props) {
  const { run, busy } = useAction(() => work().catch(tellRefusal));
  return (
    <button type="button" class={primary ? "button primary" : "button"} aria-busy={busy} onClick={() => run()}>
      {children}
    </button>
  );
}
