import { Bot, Globe, type IconNode, Smartphone, Timer, Users } from "lucide";
import { problemText } from "../../shared/api/problems";
import { usePages } from "../../shared/api/usePages";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { PassLock } from "../pass/PassGate";
import { BlockedPlayers } from "./BlockedPlayers";
import { DuelList } from "./DuelList";
import { duelsPage } from "./duel";
import { InviteField } from "./InviteField";
import { isOver } from "./local/match";
import { savedMatch } from "./local/savedMatch";
import { loadOpenDuels, openDuels, waitingForMe, withoutAlert } from "./openDuels";
import "./duels.css";
import { announce } from "../../shared/ui/messages";
import { see } from "../alerts/reading";
import { alerts } from "../alerts/unseen";
import { AlertCards } from "./AlertCards";

const homeText = textsOf("home");
const tabText = textsOf("duelsTab");
const text = textsOf("newDuel");
const alertsText = textsOf("alerts");

function seeAll(): void {
  see(alerts.value);
  announce(alertsText.allSeen);
  // The button is about to go.
  document.querySelector("h1")?.focus();
}

/** For the Together tab, whose badge counts them. */
function AllAlerts() {
  return (
    <>
      <AlertCards alerts={alerts.value} />
      {alerts.value.length > 1 && (
        <button type="button" class="button" onClick={seeAll}>
          {alertsText.markAllSeen}
        </button>
      )}
    </>
  );
}

const FINISHED_PER_PAGE = 10;

interface KindProps {
  href: string;
  icon: IconNode;
  name: string;
  what: string;
  /** Whether it can be entered without the Pass. */
  free?: boolean;
}

function Kind({ href, icon, name, what, free }: KindProps) {
  return (
    <a class="card beside duel-kind" href={href}>
      <span class="duel-icon">
        <Icon of={icon} size={22} />
      </span>
      <span class="grow">
        <strong>{name}</strong> <span class="soft small">{free ? what : <PassLock otherwise={what} />}</span>
      </span>
    </a>
  );
}

function Finished() {
  const { items = [], more, list } = usePages((cursor) => duelsPage("finished", cursor, FINISHED_PER_PAGE));
  return (
    <DuelList title={text.finished} duels={withoutAlert(items)} list={list}>
      {more}
    </DuelList>
  );
}

export default function DuelsScreen() {
  const { items, failure } = openDuels.value;
  const match = savedMatch().value;
  const local = match
    ? (isOver(match) ? text.lastResult : text.resume)(match.players[0].name, match.players[1].name)
    : text.localDetail;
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
      <AllAlerts />
      <DuelList title={text.yourMove} duels={waitingForMe()} />
      <h2 class="section-title">{text.manyPlayers}</h2>
      <div class="duel-kinds">
        <Kind href="/race" icon={Timer} name={homeText.race} what={homeText.raceDetail} />
        <Kind href="/room" icon={Users} name={modeNames.room} what={text.roomDetail} free />
      </div>
      <h2 class="section-title">{text.newDuel}</h2>
      <div class="duel-kinds">
        <Kind href="/duels/computer" icon={Bot} name={text.computer} what={text.computerDetail} />
        <Kind href="/duels/online" icon={Globe} name={text.online} what={text.onlineDetail} />
        <Kind href="/duels/local" icon={Smartphone} name={modeNames["duel-local"]} what={local} />
      </div>
      <InviteField />
      <DuelList title={text.underWay} duels={withoutAlert(items).filter((duel) => !duel.waits_for_me)} />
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
