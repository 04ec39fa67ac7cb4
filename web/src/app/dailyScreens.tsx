import type { ComponentType } from "preact";
import { TodaysGame } from "../features/dailies/TodaysGame";
import { DAILY_MODES } from "../features/dailies/today";
import { TodayScreen } from "../features/today/TodayScreen";

/** By their paths. */
export const SCREENS: Record<string, ComponentType> = {
  "/": TodayScreen,
  ...Object.fromEntries(DAILY_MODES.map((mode) => [`/play/${mode}`, () => <TodaysGame mode={mode} />])),
};
