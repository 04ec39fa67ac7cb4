// Importing this starts it: it keeps `alerts`, the title and the app's icon true for the rest of the page's life.
import { computed, effect, untracked } from "@preact/signals";
import { lastPlayer, session, sessionEnded } from "../../shared/api/session";
import { listen, overhear } from "../../shared/live/stream";
import { onDemand } from "../../shared/shell/lazy";
import { place } from "../../shared/shell/navigation";
import { titleCount } from "../../shared/shell/TopBar";
import { announce } from "../../shared/ui/messages";
import { keepPushRenewed } from "../push/renewal";
import { fetchAlerts, forgetReading, type Reading, reading, reportSeen, wasSeen } from "./reading";
import { alerts, setAlerts } from "./unseen";

/** Between reads while an alert may come soon and no stream would tell of it, as in a hidden tab. */
const SOON_MILLISECONDS = 30_000;
/** Otherwise. A stream is no reason to stop: what expires sends no event. */
const SELDOM_MILLISECONDS = 300_000;
/** A screen that shows an alert's cause has this long to do so, before the alert is read out. */
const ANNOUNCE_AFTER_MILLISECONDS = 1000;

/** A browser's tabs share each reading, so that however many are hidden, one asks. */
const tabs = new BroadcastChannel("pegwise.alerts");
const wording = onDemand(() => import("./wording"));
const expecting = computed(() => reading.value?.expecting);
const playerId = computed(() => lastPlayer.value?.id);
let timer: ReturnType<typeof setTimeout>;
let asked = 0;
let streaming = false;

const idsOf = (answer?: Reading | null): string[] =>
  [...(answer?.items ?? []), ...(answer?.sets ?? [])].map(({ id }) => id);

function readIn(milliseconds: number): void {
  clearTimeout(timer);
  // At random, or tabs that heard the same reading would all ask next.
  timer = setTimeout(read, milliseconds * (1 - Math.random() / 10));
}

async function read(): Promise<void> {
  const turn = ++asked;
  readIn(SOON_MILLISECONDS);
  const answer = await fetchAlerts().catch(() => undefined);
  if (turn !== asked || answer === undefined) return;
  take(answer);
  tabs.postMessage(answer);
}

function take(answer: Reading | null): void {
  const before = reading.peek();
  reading.value = answer;
  if (answer) readIn(answer.expecting && !streaming ? SOON_MILLISECONDS : SELDOM_MILLISECONDS);
  else clearTimeout(timer);
  const [newest] = idsOf(answer);
  if (before && newest && !idsOf(before).includes(newest))
    setTimeout(readOut, ANNOUNCE_AFTER_MILLISECONDS, newest);
}

function readOut(id: string): void {
  const alert = alerts.peek().find((each) => each.id === id);
  if (alert && !document.hidden)
    wording.load().then(
      ({ headline }) => announce(headline(alert)),
      () => {},
    );
}

tabs.onmessage = ({ data }: MessageEvent<Reading | null>) => {
  // Another tab's reading may be the older, which matters to one that is being looked at.
  if (document.hidden) take(data);
  else if (String(idsOf(data)) !== String(idsOf(reading.peek()))) void read();
};

overhear({
  hear({ name }) {
    // A duel's change may take an alert's cause away, or be the player's new invite.
    const matters = name === "duel" && (alerts.peek().length > 0 || !expecting.peek());
    if (name === "alert" || matters) void read();
  },
  connected(up) {
    streaming = up;
    if (up) void read();
    else if (expecting.peek()) readIn(SOON_MILLISECONDS);
  },
});

// Only a player who awaits something holds a stream on every screen.
effect(() => {
  if (!expecting.value) return;
  const leaving = new AbortController();
  untracked(() => listen({ hear() {}, connected() {} }, leaving.signal));
  return () => leaving.abort();
});

effect(() => {
  void [session.value, playerId.value, sessionEnded.value];
  forgetReading();
  void untracked(read);
});

// The screen just left may have blocked an alert's sender, which sends no event.
effect(() => {
  void place.value;
  if (alerts.peek().length) void untracked(read);
});

document.addEventListener("visibilitychange", () => document.hidden || read());
addEventListener("online", read);
keepPushRenewed();

effect(() => {
  const items = reading.value?.items ?? [];
  const sets = (reading.value?.sets ?? []).map((alert) => ({ ...alert, duel: alert.set }));
  const seen = [...items, ...sets].filter(wasSeen);
  const count = items.length + sets.length - seen.length;
  alerts.value = items.filter((alert) => !wasSeen(alert));
  setAlerts.value = sets.filter((alert) => !wasSeen(alert));
  titleCount.value = count;
  // Offline, the icon keeps what it last knew.
  if (reading.value !== undefined) navigator.setAppBadge?.(count).catch(() => {});
  if (seen.length) void reportSeen(seen).then((done) => (done ? read() : readIn(SOON_MILLISECONDS)));
});
