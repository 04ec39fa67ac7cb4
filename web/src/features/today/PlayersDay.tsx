import { Puzzle } from "lucide";
import type { ComponentChildren } from "preact";
import { isPupil } from "../../shared/api/session";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { alerts } from "../alerts/unseen";
import { today } from "../dailies/today";
import { AlertEntry } from "../duels/AlertEntry";
import { DuelEntry } from "../duels/DuelList";
import { soonestFirst } from "../duels/openDuels";
import Faces from "../friends/Faces";
import { unsolvedOwnMisses } from "../learn/puzzles/ownMisses";
import { raceCall, useRaceQueue } from "../races/RaceCall";
import { cupResults, lessonEntry, SetEntry } from "../sets/SetEntries";
import { nextIn } from "../sets/set";
import { waitingDuels } from "./waiting";

const duelText = textsOf("duelList");
const homeText = textsOf("home");
const text = textsOf("together");

const MOST_WAITING = 3;
/** Of Today's eight things to tap, the main button and two tiles are always there. */
const MOST_TAPS = 5;

function missedWins() {
  const count = (today.value?.missed_wins ?? 0) + unsolvedOwnMisses().length;
  const icon = (
    <span class="duel-icon">
      <Icon of={Puzzle} size={22} />
    </span>
  );
  return (
    count > 0 && (
      <LinkEntry href="/puzzles/missed" name={homeText.missed} detail={homeText.toSolve(count)} icon={icon} />
    )
  );
}

/** What waits for the player, the most pressing first, and the way to the rest. */
function waitingLines(): ComponentChildren[] {
  const sets = (today.value?.sets ?? []).filter(nextIn).map((set) => <SetEntry set={set} />);
  const pressing = [
    lessonEntry(today.value?.lesson),
    raceCall(),
    ...(isPupil() ? sets : []),
    ...alerts.value.map((alert) => <AlertEntry alert={alert} />),
    ...cupResults(),
    ...soonestFirst(waitingDuels()).map((duel) => <DuelEntry duel={duel} />),
  ].filter(Boolean);
  const all = [...pressing, ...(isPupil() ? [] : sets), missedWins()].filter(Boolean);
  const more = pressing.length > MOST_WAITING && (
    <LinkEntry href="/together" name={duelText.seeAll(pressing.length)} />
  );
  return [...all.slice(0, MOST_WAITING), more].filter(Boolean);
}

/** The parts of Today that a new visitor has none of. `taps` is how many others the daily's card has. */
export default function PlayersDay({ part, taps = 0 }: { part: "friends" | "waiting"; taps?: number }) {
  const lines = waitingLines();
  if (part === "waiting") return <Waiting lines={lines} />;
  return today.value?.me && <Faces group={today.value.group} most={MOST_TAPS - taps - lines.length} />;
}

function Waiting({ lines }: { lines: ComponentChildren[] }) {
  useRaceQueue();
  return (
    lines.length > 0 && (
      <ul class="card entries" aria-label={text.waitingForYou}>
        {lines}
      </ul>
    )
  );
}
