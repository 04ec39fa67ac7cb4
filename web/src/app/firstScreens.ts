// A first peg is placed on one of these. Each is a download of its own, and needs none of the later texts.
import type { ComponentType } from "preact";
import { modesWith } from "../rules/modes";
import { onDemand } from "../shared/shell/lazy";

type Screens = { SCREENS: Record<string, ComponentType> };

const part = (download: () => Promise<Screens>) => onDemand(download, () => {});

export const dailyScreens = part(() => import("./dailyScreens"));
export const singleScreens = part(() => import("./singleScreens"));

const DAILY_PATHS = ["/", ...modesWith({ kind: "daily" }).map((mode) => `/play/${mode}`)];

export const firstScreensAt = (path: string) => (DAILY_PATHS.includes(path) ? dailyScreens : singleScreens);
