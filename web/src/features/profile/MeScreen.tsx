import { KeyRound, Mail, Medal, Pencil, Settings2, Smartphone, Ticket } from "lucide";
import { api, call } from "../../shared/api/client";
import { isPupil, sessionEnded } from "../../shared/api/session";
import { useAnswer } from "../../shared/api/useAnswer";
import { regionName } from "../../shared/i18n/regions";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { loadMe, type Me } from "../../shared/session/me";
import { ownDate } from "../../shared/session/ownDate";
import { Screen } from "../../shared/shell/Screen";
import { Avatar } from "../../shared/ui/Avatar";
import { Figures } from "../../shared/ui/Figures";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { today } from "../dailies/today";
import { noticeState } from "../fairplay/noticeState";
import { offlineGamesAdded } from "../offline/offlineGames";
import { heldText } from "../pass/heldText";
import { pass, passLocked } from "../pass/state";
import { Insights } from "../progress/Insights";
import { LevelBar } from "../progress/LevelBar";
import { SkillCard } from "../progress/SkillCard";
import { shownSkill } from "../progress/summary";
import { Calendar } from "./Calendar";
import { GameEntry, readHistory } from "./GameEntry";
import { Rating } from "./Rating";
import { Statistics } from "./Statistics";
import "./profile.css";

const accountText = textsOf("accounts");
const dailyText = textsOf("dailies");
const deviceText = textsOf("devices");
const figureText = textsOf("figures");
const noticeText = textsOf("notices");
const passText = textsOf("pass");
const text = textsOf("profile");

const RECENT_GAMES = 4;

async function readProfile() {
  const player = await loadMe();
  if (!player) return { player };
  const [stats, rating, progress, games] = await Promise.all([
    call(api.GET("/api/v1/me/stats")),
    call(api.GET("/api/v1/me/rating")),
    call(api.GET("/api/v1/me/progress", { params: { query: { limit: 5 } } })),
    readHistory({ limit: RECENT_GAMES }),
  ]);
  return { player, stats, rating, progress, games };
}

function Identity({ player, skill }: { player: Me | null; skill?: number | null }) {
  const { streak = 0, best_streak = 0 } = today.value ?? {};
  const name = player?.pupil?.name ?? player?.nickname;
  return (
    <section class="hero stack">
      <div class="beside identity">
        <Avatar avatar={player?.avatar} name={name} size={52} />
        <div class="grow">
          <h2 translate={!name}>{name ?? text.guest}</h2>
          {player?.region && <p class="soft">{regionName(player.region)}</p>}
          {!name && (
            <a class="link-button" href="/me/profile">
              {words.pickNickname}
            </a>
          )}
        </div>
        {!isPupil() && (
          <a class="icon-button" href="/me/profile" aria-label={text.edit} title={text.edit}>
            <Icon of={Pencil} size={20} />
          </a>
        )}
      </div>
      {player && (
        <Figures
          of={[
            [skill ? shownSkill(skill) : "–", figureText.skill],
            [streak, dailyText.streakFigure],
            [best_streak, text.bestStreakFigure],
          ]}
        />
      )}
      {player && <LevelBar standing={player} />}
    </section>
  );
}

function GuestInvitation() {
  return (
    <section class="card stack">
      <h2>{text.keepTitle}</h2>
      <p class="soft small">{text.keepDetail}</p>
      <div class="buttons">
        <a class="button" href="/me/sign-up">
          {accountText.signUp}
        </a>
        <a class="button" href="/me/sign-in">
          {accountText.signIn}
        </a>
      </div>
    </section>
  );
}

function Links() {
  const records = <LinkEntry href="/records" name={words.records} icon={<Icon of={Medal} />} />;
  if (isPupil()) return <ul class="card entries">{records}</ul>;
  const passState = pass.value && (passLocked() ? passText.none : heldText(pass.value.until));
  return (
    <ul class="card entries">
      {passState && (
        <LinkEntry href="/pass" name={passText.pass} detail={passState} icon={<Icon of={Ticket} />} />
      )}
      {noticeState.value !== "none" && (
        <LinkEntry href="/notices" name={noticeText.title} icon={<Icon of={Mail} />} />
      )}
      <LinkEntry
        href="/me/device"
        name={deviceText.title}
        detail={deviceText.detail}
        icon={<Icon of={Smartphone} />}
      />
      {records}
      <LinkEntry href="/me/account" name={text.account} icon={<Icon of={KeyRound} />} />
    </ul>
  );
}

export default function MeScreen() {
  const {
    data: answer,
    failure,
    waiting,
  } = useAnswer(readProfile, `${offlineGamesAdded.value} ${sessionEnded.value}`);
  // With a session that has ended, there is nobody to show: neither the account nor a guest.
  const data = sessionEnded.value ? undefined : answer;
  const { player = null, stats, rating, progress, games } = data ?? {};
  const tools = (
    <a class="icon-button" href="/settings" aria-label={words.settings}>
      <Icon of={Settings2} />
    </a>
  );
  return (
    <Screen title={words.me} tools={tools} wide>
      {waiting}
      {data && (
        <div class="columns">
          <Identity player={player} skill={progress?.skill} />
          {stats && <Calendar today={today.value?.today ?? ownDate()} />}
        </div>
      )}
      {stats && (
        <div class="columns">
          {progress && progress.games.length > 0 && <SkillCard progress={progress} />}
          {progress && <Insights progress={progress} />}
          {!!rating?.races && <Rating rating={rating} />}
          <Statistics stats={stats} />
        </div>
      )}
      {data && !stats && <p class="soft loading">{text.noGames}</p>}
      {!!games?.items.length && (
        <>
          <h2 class="section-title">{text.history}</h2>
          <ul class="card entries" aria-label={text.history}>
            {games.items.map((game) => (
              <GameEntry key={game.id} game={game} />
            ))}
            {games.next && <LinkEntry href="/me/games" name={text.allGames} />}
          </ul>
        </>
      )}
      {data && !player?.account && !isPupil() && <GuestInvitation />}
      {(answer || failure !== undefined) && <Links />}
    </Screen>
  );
}
