import { useEffect } from "preact/hooks";
import type { Schemas } from "../../shared/api/types";
import { type Cause, see } from "./reading";
import "./watch";

type Duel = Pick<Schemas["Duel"], "id" | "status" | "outcome" | "rematch" | "state">;

function shownBy({ id, status, outcome, rematch, state }: Duel): Cause[] {
  const kinds: Cause["kind"][] =
    status === "waiting" ? ["challenge", "rematch"] : [outcome ? "result" : "turn"];
  const causes = kinds.map((kind) => ({ kind, duel: id }));
  // A game's ending tells of the offer that follows it.
  if (rematch && state !== "playing") causes.push({ kind: "rematch", duel: rematch.id });
  return causes;
}

/** For the screen that draws this duel: once it is in view, the alerts that it answers are seen. */
export function useSeen(duel: Duel | undefined): void {
  useEffect(() => {
    if (!duel) return;
    const look = () => document.hidden || see(shownBy(duel));
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [duel]);
}
