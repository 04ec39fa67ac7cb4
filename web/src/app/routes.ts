import type { ComponentType } from "preact";
import { DailyChallengeGame, DailyCodeGame } from "../features/dailies/DailyGame";
import { HomeScreen } from "../features/home/HomeScreen";
import { PracticeGame } from "../features/play/PracticeGame";
import { ClassicGame, ExpertGame } from "../features/play/RecordGame";
import { SoloGame } from "../features/play/SoloGame";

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
  "/play/custom": { load: () => import("../features/custom/CustomGame") },
  "/custom": { load: () => import("../features/custom/CustomScreen") },
  "/try": { load: () => import("../features/try/MakeLinkScreen") },
  "/try/*": { load: () => import("../features/try/LinkGame") },
  "/archive": { load: () => import("../features/dailies/ArchiveScreen") },
  "/archive/*": { load: () => import("../features/dailies/ArchiveScreen") },
  "/archive/daily-code/*": { load: () => import("../features/dailies/ArchiveGame") },
  "/archive/daily-challenge/*": { load: () => import("../features/dailies/ArchiveGame") },
  "/ranks": { load: () => import("../features/ranks/RanksScreen") },
  "/groups": { load: () => import("../features/ranks/GroupsScreen") },
  "/groups/*": { load: () => import("../features/ranks/GroupScreen") },
  "/me": { load: () => import("../features/profile/MeScreen") },
  "/me/profile": { load: () => import("../features/profile/EditProfileScreen") },
  "/me/games": { load: () => import("../features/profile/HistoryScreen") },
  "/me/games/*": { load: () => import("../features/profile/PastGameScreen") },
  "/me/account": { load: () => import("../features/accounts/AccountScreen") },
  "/me/sign-up": { load: () => import("../features/accounts/SignUpScreen") },
  "/me/sign-in": { load: () => import("../features/accounts/SignInScreen") },
  "/me/merge": { load: () => import("../features/accounts/MergeScreen") },
  "/me/recover": { load: () => import("../features/accounts/RecoverScreen") },
  "/me/password": { load: () => import("../features/accounts/PasswordScreen") },
  "/me/recovery-code": { load: () => import("../features/accounts/NewCodeScreen") },
  "/me/delete": { load: () => import("../features/accounts/DeleteScreen") },
  "/pass": { load: () => import("../features/pass/PassScreen") },
  "/records": { load: () => import("../features/records/RecordsScreen") },
  "/duels": { load: () => import("../features/duels/DuelsScreen") },
  "/duels/computer": { load: () => import("../features/duels/ComputerScreen") },
  "/duels/online": { load: () => import("../features/duels/OnlineScreen") },
  "/duels/local": { load: () => import("../features/duels/local/LocalScreen") },
  "/duels/rematch/*": { load: () => import("../features/duels/RematchScreen") },
  "/duels/*": { load: () => import("../features/duels/DuelScreen") },
  "/join": { load: () => import("../features/duels/DuelsScreen") },
  "/join/*": { load: () => import("../features/duels/JoinScreen") },
  "/learn": { load: () => import("../features/learn/LearnScreen") },
  "/learn/lessons/*": { load: () => import("../features/learn/lessons/LessonScreen") },
  "/learn/puzzles/*": { load: () => import("../features/learn/puzzles/PuzzleScreen") },
  "/review": { load: () => import("../features/learn/review/ReviewScreen") },
  "/review/*": { load: () => import("../features/learn/review/RetryGame") },
  "/assistant": { load: () => import("../features/learn/assistant/AssistantScreen") },
  "/report": { load: () => import("../features/fairplay/ReportScreen") },
  "/notices": { load: () => import("../features/fairplay/NoticesScreen") },
  "/settings": { load: () => import("../features/settings/SettingsScreen") },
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
