import type { ComponentType } from "preact";
import { PracticeGame } from "../features/play/PracticeGame";
import { RecordGame } from "../features/play/RecordGame";
import { type ModeName, modesWith } from "../rules/modes";
import { lazy } from "../shared/shell/lazy";

export const boardsOf = <Mode extends ModeName>(modes: Mode[], Game: ComponentType<{ mode: Mode }>) =>
  Object.fromEntries(modes.map((mode) => [`/play/${mode}`, () => <Game mode={mode} />]));

/** The boards that need no server, by their paths. */
export const BROWSER_BOARDS: Record<string, ComponentType> = {
  ...boardsOf(modesWith({ kind: "single", referee: "browser", countsFor: "records" }), RecordGame),
  "/play/practice": PracticeGame,
  "/play/first-steps": lazy(() => import("../features/play/FirstSteps")),
};
