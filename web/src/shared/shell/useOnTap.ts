import { useEffect } from "preact/hooks";
import { problemText } from "../api/problems";
import { notify } from "../ui/messages";
import type { OnDemand } from "./lazy";

/** What a tap does with a module. That comes with the button, as a browser shares only just after a tap. */
export function useOnTap<Module>(part: OnDemand<Module>, act: (module: Module) => unknown): () => void {
  useEffect(() => void part.load().catch(() => {}), [part]);
  return () => part.load().then(act, (failure) => notify(problemText(failure)));
}
