import { Bot, Send } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ClueLegend } from "../../game/board/HowToPlay";
import { useArrival } from "../../game/referees/arrival";
import { MODES } from "../../rules/modes";
import { isRefusal } from "../../shared/api/client";
import { Problem, problemText } from "../../shared/api/problems";
import { useAction } from "../../shared/api/useAction";
import { readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { goBack } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { announce } from "../../shared/ui/messages";
import { HiddenPegs, Peg } from "../../shared/ui/Peg";
import { useWakeLock } from "../../shared/ui/useWakeLock";
import { PassNeeded } from "../pass/PassGate";
import { RoomClock, useIsWithin } from "../rooms/Clock";
import { askForAnyone, askingAgain, useSearch } from "./useSearch";
import "../rooms/rooms.css";
import "./races.css";

const homeText = textsOf("home");
const problems = textsOf("raceProblems");
const text = textsOf("raceSearch");

export function Frame({ title = homeText.race, children }: { title?: string; children: ComponentChildren }) {
  return (
    <Screen title={title} back="/together">
      {children}
      <div class="columns">
        <section class="card stack">
          <h2>{text.howItGoes}</h2>
          <ul class="race-rules">
            {text.rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
        </section>
        <section class="card stack">
          <h2>{words.howToPlay}</h2>
          <ClueLegend board={MODES.race.rules} />
        </section>
      </div>
    </Screen>
  );
}

export const Runners = () => (
  <span class="pegs race-runners">
    {[1, 3, 5, 2].map((colour, turn) => (
      <span style={{ "--turn": turn }}>
        <Peg colour={colour} />
      </span>
    ))}
  </span>
);

/** For whoever came by an address, Back or a reload, none of which asks for a race. */
function Offer({ lapsed, start }: { lapsed: boolean; start(): void }) {
  return (
    <Frame>
      <section class="hero room-hero race-search">
        <HiddenPegs pegs={4} />
        <h2>{homeText.raceDetail}</h2>
        <p class="soft">{lapsed ? text.lapsed : text.pitchDetail}</p>
        <button type="button" class="button primary" onClick={start}>
          {text.find}
        </button>
      </section>
    </Frame>
  );
}

function OtherWays({ raceComputer }: { raceComputer(): Promise<void> }) {
  const computer = useAction(raceComputer, problems);
  useEffect(() => announce(`${text.nobodyYet}. ${text.meanwhile}`), []);
  return (
    <section class="card stack race-other-ways">
      <div>
        <h2>{text.nobodyYet}</h2>
        <p class="soft small">{text.meanwhile}</p>
      </div>
      {computer.error}
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          aria-disabled={computer.busy}
          onClick={() => computer.run()}
        >
          <Icon of={Bot} size={20} />
          {text.raceComputer}
        </button>
        <a class="button" href="/race/with">
          <Icon of={Send} size={18} />
          {text.raceFriend}
        </a>
      </div>
      <a class="link-button small" href="/duels/online">
        {text.duelInstead}
      </a>
    </section>
  );
}

function Search({ after, onLapse }: { after: string | null; onLapse(): void }) {
  const { waiting, failure, retryAt, refused, retry, raceComputer } = useSearch(
    after ? askingAgain(after) : askForAnyone,
    onLapse,
  );
  const offersComputer = useIsWithin(0, waiting?.computer_at);
  useWakeLock(true);
  const [since, setSince] = useState<string>();
  useLayoutEffect(() => setSince(waiting && (since ?? waiting.now)), [waiting]);
  const headline = failure ? text.notSearching : waiting?.rival_until ? text.askingRival : text.searching;
  useEffect(() => {
    if (waiting) announce(headline);
  }, [Boolean(waiting), headline]);

  if (isRefusal(failure, "pass_required")) return <PassNeeded title={homeText.race} onUnlocked={retry} />;
  return (
    <Frame>
      <section class="hero room-hero race-search">
        {failure ? <HiddenPegs pegs={4} /> : <Runners />}
        <h2>{headline}</h2>
        {failure ? (
          <p role="alert">{failure instanceof Problem ? problemText(failure, problems) : text.offline}</p>
        ) : (
          <p class="soft small">{waiting?.rival_until ? text.orSomeoneNew : text.stayHere}</p>
        )}
        <p class="race-wait">
          {(retryAt || since) && (
            <RoomClock room={{ starts_at: since ?? null, ends_at: retryAt ?? null, seconds: null }} />
          )}
        </p>
        <div class="buttons">
          {refused && (
            <button type="button" class="button primary" onClick={retry}>
              {words.retry}
            </button>
          )}
          <button type="button" class="button" onClick={() => goBack("/together")}>
            {words.cancel}
          </button>
        </div>
      </section>
      {offersComputer && <OtherWays raceComputer={raceComputer} />}
    </Frame>
  );
}

/** Waits for a rival. With `?again=CODE`, that race's rival comes first. */
export default function WaitingScreen() {
  const linked = useArrival() === "link";
  const [stage, setStage] = useState<"linked" | "asked" | "offered" | "lapsed">(
    linked ? "linked" : "offered",
  );
  if (stage === "offered" || stage === "lapsed") {
    const start = () => {
      setStage("asked");
      document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
    };
    return <Offer lapsed={stage === "lapsed"} start={start} />;
  }
  const again = stage === "linked" && new URLSearchParams(location.search).get("again");
  return <Search after={again ? readCode(again, "room") : null} onLapse={() => setStage("lapsed")} />;
}
