import { Settings } from "lucide";
import { useEffect } from "preact/hooks";
import { lastPlayer } from "../../shared/api/session";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { refreshMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { HiddenPegs, Peg } from "../../shared/ui/Peg";
import { ChallengeHero, DailyCard } from "../dailies/DailyCards";
import { useToday } from "../dailies/today";
import { WaitingDuels } from "../duels/WaitingDuels";
import { ModeTiles } from "./ModeTiles";
import { useOpenRows } from "./openRows";
import "./home.css";

const text = textsOf("home");

function Welcome({ resumes }: { resumes: boolean }) {
  return (
    <section class="hero welcome">
      <h2>{text.pitch}</h2>
      <p class="soft">{text.pitchDetail}</p>
      <HiddenPegs pegs={4} />
      <a class="button primary" href="/play/solo">
        {resumes ? text.resume : words.play}
      </a>
    </section>
  );
}

export function HomeScreen() {
  const logo = (
    <span class="pegs logo">
      {[1, 3, 5].map((colour) => (
        <Peg colour={colour} />
      ))}
    </span>
  );
  const level = lastPlayer.value?.level;
  const tools = (
    <>
      {level && (
        <a class="chip level-chip" href="/me">
          {words.level(level)}
        </a>
      )}
      <a class="icon-button" href="/settings" aria-label={words.settings}>
        <Icon of={Settings} />
      </a>
    </>
  );
  const returning = setting("hasPlayed");
  const openRows = useOpenRows();
  useToday();
  useEffect(() => void refreshMe(), []);
  return (
    <Screen title="Pegwise" mark={logo} tools={tools}>
      {returning ? <ChallengeHero /> : <Welcome resumes={Boolean(openRows("solo"))} />}
      <div class="dailies">
        {!returning && <DailyCard mode="daily-challenge" />}
        <DailyCard mode="daily-code" />
      </div>
      <WaitingDuels />
      <h2 class="section-title">{text.modes}</h2>
      <ModeTiles openRows={openRows} />
    </Screen>
  );
}
