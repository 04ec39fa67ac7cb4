import { Printer, Send, Trophy, Users } from "lucide";
import { currentDaily, useNewDay } from "../../features/dailies/SeededDailyGame";
import { dayInParis } from "../../features/dailies/seededDaily";
import { AssistantEntry, GetBetter } from "../../features/play/GetBetter";
import { modeTile, Section } from "../../features/play/modeTiles";
import { resumeTile } from "../../features/play/resumeTile";
import { Logo } from "../../features/today/Logo";
import { openGame } from "../../game/referees/savedBrowserGames";
import { statusOf } from "../../rules/game";
import { modesWith } from "../../rules/modes";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { HiddenPegs } from "../../shared/ui/Peg";
import { Tile } from "../../shared/ui/Tile";

const dailyText = textsOf("dailies");
const homeText = textsOf("home");
const learnText = textsOf("learn");
const todayText = textsOf("today");
const text = textsOf("site");

const MODES = [...modesWith({ kind: "single", referee: "browser" }), "custom" as const];

/** Where the player stands in the Code of the day, and what its button says. */
function standing(): [state: string, action: string] {
  const game = currentDaily()?.game;
  const [status, tries] = [game && statusOf(game), game?.guesses.length ?? 0];
  if (status === "won") return [`${dailyText.won(tries)}. ${text.nextCode}`, dailyText.result];
  if (status === "lost") return [`${dailyText.lost}. ${text.nextCode}`, dailyText.result];
  if (tries) return [dailyText.atRow(tries + 1), dailyText.resume];
  return [setting("hasPlayed") ? dailyText["daily-challenge"] : todayText.neverPlayed, words.play];
}

function CodeOfTheDay() {
  useNewDay();
  const [state, action] = standing();
  const day = currentDaily()?.id ?? dayInParis();
  return (
    <section class="hero today-hero" aria-label={modeNames["daily-code"]}>
      <p class="eyebrow">{dayText(day, { weekday: "long", day: "numeric", month: "long" })}</p>
      <h2>{modeNames["daily-code"]}</h2>
      <HiddenPegs pegs={4} />
      <p class="soft">{state}</p>
      <a class="button primary" href="/play/daily-code">
        {action}
      </a>
    </section>
  );
}

/** All that the site has, on one screen: it needs no tabs. */
export function Home() {
  const records = (
    <a class="chip" href="/records">
      <Icon of={Trophy} size={16} />
      {words.records}
    </a>
  );
  return (
    <Screen title="Pegwise" mark={<Logo />} tools={records}>
      <CodeOfTheDay />
      <Section title={homeText.crackACode}>
        {MODES.map((mode) => (
          <Tile {...(resumeTile(mode, openGame(mode)?.guesses) ?? modeTile(mode))} />
        ))}
      </Section>
      <GetBetter />
      <ul class="card entries">
        <LinkEntry
          href="/duels/local"
          name={modeNames["duel-local"]}
          detail={text.passAndPlay}
          icon={<Icon of={Users} />}
        />
        <LinkEntry href="/try" name={words.tryMyCode} detail={homeText.tryMyCode} icon={<Icon of={Send} />} />
        <AssistantEntry />
        <LinkEntry href="/worksheet" name={learnText.worksheets} icon={<Icon of={Printer} />} />
      </ul>
    </Screen>
  );
}
