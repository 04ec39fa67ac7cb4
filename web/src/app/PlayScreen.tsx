import type { ComponentType } from "preact";
import { TodaysGame } from "../features/dailies/TodaysGame";
import { PlainGame } from "../features/play/PlainGame";
import { PracticeGame } from "../features/play/PracticeGame";
import { RecordGame } from "../features/play/RecordGame";
import { SoloGame } from "../features/play/SoloGame";
import { type ModeName, modesWith } from "../rules/modes";
import { NotFound } from "../shared/shell/DeadEnd";
import { lazy } from "../shared/shell/lazy";
import type { RouteProps } from "../shared/shell/navigation";

type Entry = [ModeName, ComponentType];

const each = <Mode extends ModeName>(modes: Mode[], Game: ComponentType<{ mode: Mode }>): Entry[] =>
  modes.map((mode) => [mode, () => <Game mode={mode} />]);

// A mode gets the screen that its traits call for, unless it has one of its own further down.
const GAMES = new Map<string, ComponentType>([
  ...each(modesWith({ kind: "single", referee: "server", choice: "none" }), PlainGame),
  ...each(modesWith({ kind: "single", referee: "browser", countsFor: "records" }), RecordGame),
  ...each(modesWith({ kind: "daily" }), TodaysGame),
  ["solo", SoloGame],
  ["practice", PracticeGame],
  ["custom", lazy(() => import("../features/custom/CustomGame"))],
] satisfies Entry[]);

/** `/play/<mode>` */
export function PlayScreen({ parameter }: RouteProps) {
  const Game = GAMES.get(parameter) ?? NotFound;
  return <Game />;
}
