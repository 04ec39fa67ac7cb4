import type { ComponentType } from "preact";
import { PlainGame } from "../features/play/PlainGame";
import { PracticeGame } from "../features/play/PracticeGame";
import { RecordGame } from "../features/play/RecordGame";
import { SoloGame } from "../features/play/SoloGame";
import { type ModeName, modesWith } from "../rules/modes";
import { lazy } from "../shared/shell/lazy";

const each = <Mode extends ModeName>(modes: Mode[], Game: ComponentType<{ mode: Mode }>) =>
  Object.fromEntries(modes.map((mode) => [`/play/${mode}`, () => <Game mode={mode} />]));

/** By their paths. A mode gets the screen that its traits call for, unless it has one of its own further down. */
export const SCREENS: Record<string, ComponentType> = {
  ...each(modesWith({ kind: "single", referee: "server", choice: "none" }), PlainGame),
  ...each(modesWith({ kind: "single", referee: "browser", countsFor: "records" }), RecordGame),
  "/play/solo": SoloGame,
  "/play/practice": PracticeGame,
  "/play/first-steps": lazy(() => import("../features/play/FirstSteps")),
  "/play/custom": lazy(() => import("../features/custom/CustomGame")),
};
