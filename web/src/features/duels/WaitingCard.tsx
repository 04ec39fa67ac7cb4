import { textsOf } from "../../shared/i18n/texts";
import { DuelList } from "./DuelList";
import { waitingForMe } from "./openDuels";

const text = textsOf("duelList");

const SHOWN = 3;

export default function WaitingCard() {
  const duels = waitingForMe();
  return (
    <DuelList title={text.duelsWaiting} duels={duels.slice(0, SHOWN)}>
      {duels.length > SHOWN && (
        <a class="button" href="/duels">
          {text.seeAll(duels.length)}
        </a>
      )}
    </DuelList>
  );
}
