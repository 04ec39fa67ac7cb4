import type { ComponentType } from "preact";
import { isPupil } from "../shared/api/session";
import type { ScreenAddress } from "../shared/shell/addresses";
import { lazy } from "../shared/shell/lazy";
import type { RouteProps } from "../shared/shell/navigation";
import { BROWSER_SCREENS } from "./browserScreens";

type LaterAddress = Exclude<ScreenAddress, "/" | "/play/*">;

const Together = lazy(() => import("../features/together/TogetherScreen"));

const PupilTogether = lazy(() => import("../features/together/PupilTogether"));
const ClassScreen = lazy(() => import("../features/classes/ClassScreen"));

/** What involves other people, or an account. A pupil gets their class's work in its place. */
const NOT_FOR_PUPILS =
  /^\/(together|ranks|groups|join|race|link|pass|report|notices|classes|room$|me\/(?!games)|duels($|\/(online|challenge|rematch)))/;

// This table is a download of its own: the names of all these files would weigh 2 kB on the first one.
const SCREENS: Record<LaterAddress, ComponentType<RouteProps>> = {
  ...BROWSER_SCREENS,
  "/play": lazy(() => import("../features/play/PlayTab")),
  "/together": Together,
  "/custom": lazy(() => import("../features/custom/CustomScreen")),
  "/archive": lazy(() => import("../features/dailies/ArchiveScreen")),
  "/archive/*": lazy(() => import("../features/dailies/ArchiveScreen")),
  "/archive/*/*": lazy(() => import("../features/dailies/ArchiveGame")),
  "/ranks": lazy(() => import("../features/ranks/RanksScreen")),
  "/groups": Together,
  "/groups/*": lazy(() => import("../features/groups/GroupScreen")),
  "/groups/*/members": lazy(() => import("../features/groups/MembersScreen")),
  "/me": lazy(() => import("../features/profile/MeScreen")),
  "/me/profile": lazy(() => import("../features/profile/EditProfileScreen")),
  "/me/games": lazy(() => import("../features/profile/HistoryScreen")),
  "/me/games/*": lazy(() => import("../features/profile/PastGameScreen")),
  "/me/account": lazy(() => import("../features/accounts/AccountScreen")),
  "/me/sign-up": lazy(() => import("../features/accounts/SignUpScreen")),
  "/me/sign-in": lazy(() => import("../features/accounts/SignInScreen")),
  "/me/merge": lazy(() => import("../features/accounts/MergeScreen")),
  "/me/recover": lazy(() => import("../features/accounts/RecoverScreen")),
  "/me/password": lazy(() => import("../features/accounts/PasswordScreen")),
  "/me/recovery-code": lazy(() => import("../features/accounts/NewCodeScreen")),
  "/me/delete": lazy(() => import("../features/accounts/DeleteScreen")),
  "/me/device": lazy(() => import("../features/accounts/DeviceScreen")),
  "/link": lazy(() => import("../features/accounts/LinkScreen")),
  "/link/*": lazy(() => import("../features/accounts/LinkScreen")),
  "/pass": lazy(() => import("../features/pass/PassScreen")),
  "/records": lazy<object>(() => import("../features/records/RecordsScreen")),
  "/duels": Together,
  "/duels/computer": lazy(() => import("../features/duels/ComputerScreen")),
  "/duels/online": lazy(() => import("../features/duels/OnlineScreen")),
  "/duels/challenge/*": lazy(() => import("../features/duels/ChallengeScreen")),
  "/duels/rematch/*": lazy(() => import("../features/duels/RematchScreen")),
  "/duels/*": lazy(() => import("../features/duels/DuelScreen")),
  "/join": Together,
  "/join/*": lazy(() => import("../features/duels/JoinScreen")),
  "/room": lazy(() => import("../features/rooms/RoomsScreen")),
  "/room/*": lazy(() => import("../features/rooms/RoomScreen")),
  "/race": lazy(() => import("../features/races/WaitingScreen")),
  "/race/with": lazy(() => import("../features/races/FriendScreen")),
  "/race/with/*": lazy(() => import("../features/races/FriendScreen")),
  "/race/*": lazy(() => import("../features/races/RaceScreen")),
  "/sets/*": lazy(() => import("../features/sets/SetScreen")),
  "/sets/*/*": lazy(() => import("../features/sets/SetBoard")),
  "/classes": lazy(() => import("../features/classes/ClassesScreen")),
  "/classes/*": ClassScreen,
  "/classes/*/*": ClassScreen,
  "/card": lazy(() => import("../features/pupils/CardScreen")),
  "/report": lazy(() => import("../features/fairplay/ReportScreen")),
  "/notices": lazy(() => import("../features/fairplay/NoticesScreen")),
};

/** Every screen that no first peg needs. */
export default function LaterScreen({ address, parameter }: RouteProps & { address: LaterAddress }) {
  const Shown = isPupil() && NOT_FOR_PUPILS.test(address) ? PupilTogether : SCREENS[address];
  return <Shown parameter={parameter} />;
}
