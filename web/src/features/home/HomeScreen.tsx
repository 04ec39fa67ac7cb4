import { ArrowUpRight, Settings } from "lucide";
import { useEffect } from "preact/hooks";
import { lastPlayer } from "../../shared/api/session";
import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { refreshMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { paletteFace } from "../../shared/ui/look";
import { HiddenPegs, Peg } from "../../shared/ui/Peg";
import { ChallengeHero, DailyCard } from "../dailies/DailyCards";
import { useToday } from "../dailies/today";
import { WaitingDuels } from "../duels/WaitingDuels";
import { rowsSent } from "../offline/unsentRows";
import { useSkill } from "./figures";
import { ModeTiles } from "./ModeTiles";
import { useOpenRows } from "./openRows";
import { Puzzles, Together } from "./Sections";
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

/** The player's skill once it is known, and until then their level. */
function Standing({ own }: { own?: Schemas["Skill"] }) {
  const level = lastPlayer.value?.level;
  const [skill, earlier] = [Math.floor(own?.skill ?? 0), Math.floor(own?.earlier_skill ?? 100)];
  return level ? (
    <a class="chip level-chip" href="/me">
      {skill ? text.skill(skill) : words.level(level)}
      {skill > earlier && (
        <span role="img" aria-label={text.rising}>
          <Icon of={ArrowUpRight} size={16} />
        </span>
      )}
    </a>
  ) : null;
}

export function HomeScreen() {
  const logo = (
    <span class="pegs logo">
      {[1, 3, 5].map((colour) => (
        <Peg colour={colour} face={paletteFace("vivid", colour)} />
      ))}
    </span>
  );
  const own = useSkill();
  const tools = (
    <>
      <Standing own={own} />
      <a class="icon-button" href="/settings" aria-label={words.settings}>
        <Icon of={Settings} />
      </a>
    </>
  );
  const returning = setting("hasPlayed");
  const openRows = useOpenRows();
  useToday(rowsSent.value);
  useEffect(() => void refreshMe(), []);
  return (
    <Screen title="Pegwise" mark={logo} tools={tools} wide>
      <div class="home">
        <div class="stack">
          {returning ? <ChallengeHero /> : <Welcome resumes={Boolean(openRows("solo"))} />}
          <div class="dailies">
            {!returning && <DailyCard mode="daily-challenge" />}
            <DailyCard mode="daily-code" />
          </div>
          <WaitingDuels />
        </div>
        <div class="stack">
          <Together />
          <Puzzles missedWins={own?.missed_wins} />
        </div>
        <section class="home-section" aria-labelledby="alone">
          <h2 class="section-title" id="alone">
            {text.alone}
          </h2>
          <ModeTiles openRows={openRows} />
        </section>
      </div>
    </Screen>
  );
}
