import type { ComponentType } from "preact";
import { lazy } from "../../shared/shell/lazy";
import { BROWSER_BOARDS } from "../browserBoards";

export const BOARDS: Record<string, ComponentType> = {
  ...BROWSER_BOARDS,
  "/play/daily-code": lazy(() => import("../../features/dailies/SeededDailyGame")),
};
