import { KeyRound, Mail, Medal, Pencil, Settings, Ticket } from "lucide";
import { api, call } from "../../shared/api/client";
import { sessionEnded } from "../../shared/api/session";
import { readSite } from "../../shared/api/site";
import { useAnswer } from "../../shared/api/useAnswer";
import { regionName } from "../../shared/i18n/regions";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { loadMe, type Me } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { Avatar } from "../../shared/ui/Avatar";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { noticeState } from "../fairplay/noticeState";
import { offlineGamesAdded } from "../offline/offlineGames";
import { heldText } from "../pass/heldText";
import { pass, passLocked } from "../pass/state";
import { Insights } from "../progress/Insights";
import { LevelBar } from "../progress/LevelBar";
import { SkillCard } from "../progress/SkillCard";
import { Calendar } from "./Calendar";
import { GameEntry } from "./GameEntry";
import { Rating } from "./Rating";
import { Statistics } from "./Statistics";
import "./profile.css";

const accountText = textsOf("accounts");
const noticeText = textsOf("notices");
const passText = textsOf("pass");
const text = textsOf("profile");

const RECENT_GAMES = 4;

async function readProfile() {
  const player = await loadMe();
  if (!player) return { player };
  const [stats, rating, progress, games, { today }] = await Promise.all([
    call(api.GET("/api/v1/me/stats")),
    call(api.GET("/api/v1/me/rating")),
    call(api.GET("/api/v1/me/progress", { params: { query: { limit: 5 } } })),
    call(api.GET("/api/v1/games", { params: { query: { limit: RECENT_GAMES } } })),
    readSite(),
  ]);
  return { player, stats, rating, progress, games, today };
}

function Identity({ player }: { player: Me | null }) {
  return (
    <section class="hero stack">
      <div class="beside identity">
        <Avatar avatar={player?.avatar} size={60} />
        <div class="grow">
          <h2 translate={!player?.nickname}>{player?.nickname ?? text.guest}</h2>
          {player?.region && <p class="soft">{regionName(player.region)}</p>}
          {!player?.nickname && (
            <a class="link-button" href="/me/profile">
              {words.pickNickname}
            </a>
          )}
        </div>
        <a class="icon-button" href="/me/profile" aria-label={text.edit} title={text.edit}>
          <Icon of={Pencil} size={20} />
        </a>
      </div>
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
        <a class="button primary" href="/me/sign-up">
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
  const passState = pass.value && (passLocked() ? passText.none : heldText(pass.value.until));
  return (
    <ul class="card entries">
      {passState && (
        <LinkEntry href="/pass" name={passText.pass} detail={passState} icon={<Icon of={Ticket} />} />
      )}
      {noticeState.value !== "none" && (
        <LinkEntry href="/notices" name={noticeText.title} icon={<Icon of={Mail} />} />
      )}
      <LinkEntry href="/records" name={words.records} icon={<Icon of={Medal} />} />
      <LinkEntry href="/settings" name={words.settings} icon={<Icon of={Settings} />} />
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
  const { player = null, stats, rating, progress, games, today } = data ?? {};
  return (
    <Screen title={words.me} wide>
      {waiting}
      {data && (
        <div class="columns">
          <Identity player={player} />
          {!player?.account && <GuestInvitation />}
        </div>
      )}
      {progress && progress.games.length > 0 && (
        <div class="columns">
          <SkillCard progress={progress} />
          <Insights progress={progress} />
        </div>
      )}
      {stats && today && (
        <div class="columns">
          {!!rating?.races && <Rating rating={rating} />}
          <Statistics stats={stats} />
          <Calendar today={today} />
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
      {(answer || failure !== undefined) && <Links />}
    </Screen>
  );
}
