import { lazy } from "../shared/shell/lazy";

/** The screens that are the same with a server and without, by their addresses. */
export const BROWSER_SCREENS = {
  "/try": lazy(() => import("../features/try/MakeLinkScreen")),
  "/try/*": lazy(() => import("../features/try/LinkGame")),
  "/try/*/*": lazy(() => import("../features/try/ResultScreen")),
  "/duels/local": lazy(() => import("../features/duels/local/LocalScreen")),
  "/worksheet": lazy(() => import("../features/worksheets/WorksheetScreen")),
  "/learn": lazy(() => import("../features/learn/LearnScreen")),
  "/learn/lessons/*": lazy(() => import("../features/learn/lessons/LessonScreen")),
  "/learn/puzzles/*": lazy(() => import("../features/learn/puzzles/PuzzleScreen")),
  "/puzzles/missed": lazy(() => import("../features/learn/puzzles/MissedWinsScreen")),
  "/puzzles/*": lazy(() => import("../features/learn/puzzles/RunScreen")),
  "/review": lazy(() => import("../features/learn/review/ReviewScreen")),
  "/review/*": lazy(() => import("../features/learn/review/RetryGame")),
  "/assistant": lazy(() => import("../features/learn/assistant/AssistantScreen")),
  "/settings": lazy(() => import("../features/settings/SettingsScreen")),
};
