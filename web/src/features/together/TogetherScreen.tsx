import {
  Bot,
  Globe,
  GraduationCap,
  type IconNode,
  Send,
  Smartphone,
  Swords,
  Timer,
  Trophy,
  Users,
} from "lucide";
import { problemText } from "../../shared/api/problems";
import { usePages } from "../../shared/api/usePages";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { useLive } from "../../shared/live/useLive";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { announce } from "../../shared/ui/messages";
import { see } from "../alerts/reading";
import { alerts } from "../alerts/unseen";
import { AlertEntry } from "../duels/AlertEntry";
import { BlockedPlayers } from "../duels/BlockedPlayers";
import { DuelList } from "../duels/DuelList";
import { duelsPage } from "../duels/duel";
import { InviteField } from "../duels/InviteField";
import { isOver } from "../duels/local/match";
import { savedMatch } from "../duels/local/savedMatch";
import { loadOpenDuels, openDuels, readOpenDuels, soonestFirst, withoutAlert } from "../duels/openDuels";
import { PassLock } from "../pass/PassGate";
import { raceCall, useRaceQueue } from "../races/RaceCall";
import { cupResults } from "../sets/SetEntries";
import { OwnGroups } from "./OwnGroups";
import "../duels/duels.css";
import "./together.css";

const alertsText = textsOf("alerts");
const classText = textsOf("classes");
const duelText = textsOf("newDuel");
const homeText = textsOf("home");
const raceText = textsOf("raceSearch");
const ranksText = textsOf("ranks");
const tabText = textsOf("app");
const text = textsOf("together");

const FINISHED_PER_PAGE = 5;
const POLL_MILLISECONDS = { withOpenDuels: 2500, withNone: 30_000 };

function seeAll(): void {
  see(alerts.value);
  announce(alertsText.allSeen);
  // The button is about to go.
  document.querySelector("h1")?.focus();
}

function News() {
  useRaceQueue();
  const race = raceCall();
  const cups = cupResults();
  if (!race && !alerts.value.length && !cups.length) return null;
  return (
    <>
      <ul class="card entries" aria-label={alertsText.title}>
        {race}
        {alerts.value.map((alert) => (
          <AlertEntry key={alert.id} alert={alert} />
        ))}
        {cups}
      </ul>
      {alerts.value.length > 1 && (
        <button type="button" class="button" onClick={seeAll}>
          {alertsText.markAllSeen}
        </button>
      )}
    </>
  );
}

interface WayProps {
  href: string;
  icon: IconNode;
  name: string;
  what: string;
  /** Whether it can be entered without the Pass. */
  free?: boolean;
}

function Way({ href, icon, name, what, free }: WayProps) {
  return (
    <a class="tile card way" href={href}>
      <strong>
        <Icon of={icon} size={20} />
        {name}
      </strong>{" "}
      <span class="soft small">{free ? what : <PassLock otherwise={what} />}</span>
    </a>
  );
}

function Ways() {
  const match = savedMatch().value;
  const local = match
    ? (isOver(match) ? duelText.lastResult : duelText.resume)(match.players[0].name, match.players[1].name)
    : duelText.localDetail;
  return (
    <>
      <h2 class="section-title">{text.sameCode}</h2>
      <div class="tiles ways">
        <Way href="/race" icon={Timer} name={homeText.race} what={homeText.raceDetail} />
        <Way href="/race/with" icon={Swords} name={raceText.raceFriend} what={raceText.raceFriendDetail} />
        <Way href="/room" icon={Users} name={modeNames.room} what={duelText.roomDetail} free />
        <Way href="/ranks" icon={Trophy} name={ranksText.title} what={text.ranksDetail} />
      </div>
      <h2 class="section-title">{text.hideACode}</h2>
      <div class="tiles ways">
        <Way href="/duels/online" icon={Globe} name={modeNames["duel-online"]} what={duelText.onlineDetail} />
        <Way href="/duels/computer" icon={Bot} name={duelText.computer} what={duelText.computerDetail} />
        <Way href="/duels/local" icon={Smartphone} name={modeNames["duel-local"]} what={local} />
        <Way href="/try" icon={Send} name={words.tryMyCode} what={homeText.tryMyCode} free />
      </div>
    </>
  );
}

function Finished() {
  const { items = [], more, list } = usePages((cursor) => duelsPage("finished", cursor, FINISHED_PER_PAGE));
  return (
    <DuelList title={duelText.finished} duels={withoutAlert(items)} list={list}>
      {more}
    </DuelList>
  );
}

export default function TogetherScreen() {
  const { items, failure } = openDuels.value;
  const pollEvery = POLL_MILLISECONDS[items?.length ? "withOpenDuels" : "withNone"];
  useLive({ event: "duel", subject: null, read: readOpenDuels, pollEvery });
  const open = withoutAlert(items);
  return (
    <Screen title={tabText.together}>
      {failure !== undefined && (
        <div class="card stack">
          <p role="alert">{problemText(failure)}</p>
          <button type="button" class="button" onClick={loadOpenDuels}>
            {words.retry}
          </button>
        </div>
      )}
      <News />
      <DuelList title={duelText.yourMove} duels={soonestFirst(open.filter((duel) => duel.waits_for_me))} />
      <OwnGroups />
      <InviteField />
      <Ways />
      <ul class="card entries">
        <LinkEntry
          href="/classes"
          name={classText.title}
          detail={classText.forTeachers}
          icon={<Icon of={GraduationCap} />}
        />
      </ul>
      <DuelList title={duelText.underWay} duels={open.filter((duel) => !duel.waits_for_me)} />
      {/* Read again whenever a duel opens or finishes. */}
      {items && (
        <Finished
          key={items
            .map(({ id }) => id)
            .sort()
            .join()}
        />
      )}
      <BlockedPlayers />
    </Screen>
  );
}
