import type * as missed from "../../features/learn/puzzles/serverMissedWins";
import type * as rating from "../../features/learn/solver";
import type * as pass from "../../features/pass/PassGate";
import type * as settings from "../../features/settings/PlayerSettings";

export const solver: typeof rating.solver = null;

export const readMissedWins: typeof missed.readMissedWins = async () => ({ latest: [], more: 0 });

export const sendSolved: typeof missed.sendSolved = async () => {};

export const PassGate: typeof pass.PassGate = ({ children }) => children;

export const PlayerSettings: typeof settings.PlayerSettings = () => null;
