import { Timer } from "lucide";
import { useEffect } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { isPupil } from "../../shared/api/session";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import "../duels/list.css";
import { today } from "../dailies/today";

const homeText = textsOf("home");
const text = textsOf("raceSearch");

const ASK_MILLISECONDS = 10_000;
/** A screen that is left open stops asking, and a return to it asks afresh. */
const MOST_ASKED = 30;

/** Keeps `today.races` fresh while the component is on screen. No event tells of a stranger in the queue. */
export function useRaceQueue(): void {
  useEffect(() => {
    let asked = 0;
    const timer = setInterval(async () => {
      const known = today.value;
      if (!known?.races || isPupil() || document.hidden || asked > MOST_ASKED) return;
      const races =
        ++asked > MOST_ASKED
          ? undefined
          : await call(api.GET("/api/v1/races/queue")).catch(() => known.races);
      if (today.value === known) today.value = { ...known, races };
    }, ASK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}

/** A line for a list, if someone is waiting to race the player. */
export function raceCall() {
  const { friend_waits: code, someone_waits } = today.value?.races ?? {};
  if (!code && !someone_waits) return null;
  return (
    <LinkEntry
      href={code ? `/race/with/${code}` : "/race"}
      name={code ? text.friendWaits : text.someoneWaits}
      detail={homeText.raceDetail}
      icon={
        <span class="duel-icon">
          <Icon of={Timer} size={22} />
        </span>
      }
    />
  );
}
