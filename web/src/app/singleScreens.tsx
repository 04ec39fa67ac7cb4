import type { ComponentType } from "preact";
import { PlainGame } from "../features/play/PlainGame";
import { SoloGame } from "../features/play/SoloGame";
import { modesWith } from "../rules/modes";
import { lazy } from "../shared/shell/lazy";
import { BROWSER_BOARDS, boardsOf } from "./browserBoards";

/** By their paths. A mode gets the screen that its traits call for, unless it has one of its own further down. */
export const SCREENS: Record<string, ComponentType> = {
  ...BROWSER_BOARDS,
  ...boardsOf(modesWith({ kind: "single", referee: "server", choice: "none" }), PlainGame),
  "/play/solo": SoloGame,
  "/play/custom": lazy(() => import("../features/custom/CustomGame")),
};
