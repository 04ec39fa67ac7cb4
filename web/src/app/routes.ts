import type { ComponentType } from "preact";
import { DailyChallengeGame, DailyCodeGame } from "../dailies/DailyGame";
import { HomeScreen } from "../home/HomeScreen";
import { PracticeGame } from "../play/PracticeGame";
import { ClassicGame, ExpertGame } from "../play/RecordGame";
import { SoloGame } from "../play/SoloGame";

/** What a screen is given: the part of the address that `*` stood for. */
export interface RouteProps {
  parameter: string;
}

export type ScreenComponent = ComponentType<RouteProps>;
export type Route = { Screen: ScreenComponent } | { load(): Promise<{ default: ScreenComponent }> };

// Only what leads to a first peg is in the first download.
const ROUTES: Record<string, Route> = {
  "/": { Screen: HomeScreen },
  "/play/solo": { Screen: SoloGame },
  "/play/classic": { Screen: ClassicGame },
  "/play/expert": { Screen: ExpertGame },
  "/play/practice": { Screen: PracticeGame },
  "/play/daily-code": { Screen: DailyCodeGame },
  "/play/daily-challenge": { Screen: DailyChallengeGame },
  "/play/custom": { load: () => import("../custom/CustomGame") },
  "/custom": { load: () => import("../custom/CustomScreen") },
  "/try": { load: () => import("../try/MakeLinkScreen") },
  "/try/*": { load: () => import("../try/LinkGame") },
  "/archive": { load: () => import("../dailies/ArchiveScreen") },
  "/archive/*": { load: () => import("../dailies/ArchiveScreen") },
  "/archive/daily-code/*": { load: () => import("../dailies/ArchiveGame") },
  "/archive/daily-challenge/*": { load: () => import("../dailies/ArchiveGame") },
  "/ranks": { load: () => import("../ranks/RanksScreen") },
  "/groups": { load: () => import("../ranks/GroupsScreen") },
  "/groups/*": { load: () => import("../ranks/GroupScreen") },
  "/me": { load: () => import("../profile/MeScreen") },
  "/me/profile": { load: () => import("../profile/EditProfileScreen") },
  "/me/games": { load: () => import("../profile/HistoryScreen") },
  "/me/games/*": { load: () => import("../profile/PastGameScreen") },
  "/me/account": { load: () => import("../accounts/AccountScreen") },
  "/me/sign-up": { load: () => import("../accounts/SignUpScreen") },
  "/me/sign-in": { load: () => import("../accounts/SignInScreen") },
  "/me/merge": { load: () => import("../accounts/MergeScreen") },
  "/me/recover": { load: () => import("../accounts/RecoverScreen") },
  "/me/password": { load: () => import("../accounts/PasswordScreen") },
  "/me/recovery-code": { load: () => import("../accounts/NewCodeScreen") },
  "/me/delete": { load: () => import("../accounts/DeleteScreen") },
  "/pass": { load: () => import("../pass/PassScreen") },
  "/records": { load: () => import("../records/RecordsScreen") },
  "/duels": { load: () => import("../duels/DuelsScreen") },
  "/duels/computer": { load: () => import("../duels/ComputerScreen") },
  "/duels/online": { load: () => import("../duels/OnlineScreen") },
  "/duels/local": { load: () => import("../duels/local/LocalScreen") },
  "/duels/rematch/*": { load: () => import("../duels/RematchScreen") },
  "/duels/*": { load: () => import("../duels/DuelScreen") },
  "/join": { load: () => import("../duels/DuelsScreen") },
  "/join/*": { load: () => import("../duels/JoinScreen") },
  "/learn": { load: () => import("../learn/LearnScreen") },
  "/learn/lessons/*": { load: () => import("../learn/lessons/LessonScreen") },
  "/learn/puzzles/*": { load: () => import("../learn/puzzles/PuzzleScreen") },
  "/review": { load: () => import("../learn/review/ReviewScreen") },
  "/review/*": { load: () => import("../learn/review/RetryGame") },
  "/assistant": { load: () => import("../learn/assistant/AssistantScreen") },
  "/report": { load: () => import("../fairplay/ReportScreen") },
  "/notices": { load: () => import("../fairplay/NoticesScreen") },
  "/settings": { load: () => import("../settings/SettingsScreen") },
};

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function findRoute(address: string): (RouteProps & { route: Route }) | null {
  const path = address.replace(/(.)\/+$/, "$1");
  const cut = path.lastIndexOf("/") + 1;
  const route = ROUTES[path] ?? ROUTES[`${path.slice(0, cut)}*`];
  return route ? { route, parameter: decoded(path.slice(cut)) } : null;
}

export const isRoute = (path: string): boolean => findRoute(path) !== null;
