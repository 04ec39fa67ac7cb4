import { useRef } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { useLive } from "../../shared/live/useLive";
import { loadToday, today } from "../dailies/today";
import { waitingCount } from "./waiting";
import "./badge.css";

const text = textsOf("together");

const POLL_MILLISECONDS = 30_000;

/** The Together tab's badge. It reads `today` again whenever a duel changes. */
export default function Badge() {
  // The tab bar has just asked.
  const reads = useRef(0);
  const read = async () =>
    !reads.current++ || loadToday().then(() => today.value?.me !== undefined || !today.value);
  useLive({ event: "duel", subject: null, read, pollEvery: POLL_MILLISECONDS });
  const count = waitingCount();
  if (!count) return null;
  return (
    <span class="badge">
      {count} <span class="unseen">{text.waiting}</span>
    </span>
  );
}
