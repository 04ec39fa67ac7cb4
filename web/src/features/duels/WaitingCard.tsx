import { textsOf } from "../../shared/i18n/texts";
import { alerts } from "../alerts/unseen";
import { AlertCards } from "./AlertCards";
import { DuelList } from "./DuelList";
import { waitingCount, waitingForMe } from "./openDuels";

const text = textsOf("duelList");

const SHOWN = 3;

/** What is new comes first; the Together tab has the rest. */
export default function WaitingCard() {
  const news = alerts.value.slice(0, SHOWN);
  return (
    <>
      <AlertCards alerts={news} />
      <DuelList title={text.duelsWaiting} duels={waitingForMe().slice(0, SHOWN - news.length)} />
      {waitingCount() > SHOWN && (
        <a class="button" href="/duels">
          {text.seeAll(waitingCount())}
        </a>
      )}
    </>
  );
}
