import { Share2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { api, call, callAsPlayer, isRefusal } from "../../shared/api/client";
import { Problem, problemText } from "../../shared/api/problems";
import { lastPlayer } from "../../shared/api/session";
import { sharedAddress } from "../../shared/api/sharedAddress";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { readCode } from "../../shared/forms/typedCodes";
import { locale } from "../../shared/i18n/format";
import { Named } from "../../shared/i18n/Named";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { navigate, place, type RouteProps } from "../../shared/shell/navigation";
import { Icon } from "../../shared/ui/Icon";
import { HiddenPegs } from "../../shared/ui/Peg";
import { share } from "../../shared/ui/share";
import { useWakeLock } from "../../shared/ui/useWakeLock";
import { PassNeeded } from "../pass/PassGate";
import { withCode } from "../rooms/room";
import { askForFriend, useSearch } from "./useSearch";
import { Frame, Runners } from "./WaitingScreen";

const homeText = textsOf("home");
const problems = textsOf("raceProblems");
const text = textsOf("raceSearch");

type Invite = Schemas["RaceInvite"];

function Refusal({ failure, retry }: { failure: unknown; retry(): void }) {
  if (isRefusal(failure, "pass_required")) return <PassNeeded title={text.raceFriend} onUnlocked={retry} />;
  const isDead = isRefusal(failure, "unknown_invite") || isRefusal(failure, "invite_taken");
  return (
    <Frame title={text.raceFriend}>
      <section class="hero room-hero race-search">
        <h2>{text.notSearching}</h2>
        <p role="alert">{failure instanceof Problem ? problemText(failure, problems) : text.offline}</p>
        {isDead ? (
          <a class="button primary" href="/race/with">
            {text.newLink}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={retry}>
            {words.retry}
          </button>
        )}
      </section>
    </Frame>
  );
}

/** The race starts once both players have this in view. */
function Wait({ code, invite }: { code: string; invite?: Invite }) {
  const { failure, retry } = useSearch(() => askForFriend(code));
  useWakeLock(true);
  const cancel = useAction(async () => {
    await call(api.DELETE("/api/v1/races/invites/{code}", withCode(code)));
    navigate("/together", { replace: true });
  });
  if (failure) return <Refusal failure={failure} retry={retry} />;
  if (!invite) return <Frame title={text.raceFriend}>{null}</Frame>;
  const [name, link] = [invite.friend?.nickname, sharedAddress(`/race/with/${code}`)];
  const until = new Date(invite.expires_at).toLocaleTimeString(locale(), { timeStyle: "short" });
  return (
    <Frame title={text.raceFriend}>
      <section class="hero room-hero race-search">
        <Runners />
        <h2>
          <Named name={name ?? ""}>
            {invite.friend ? text.waitingFor(name ?? text.yourFriend) : text.sendThis}
          </Named>
        </h2>
        <p class="soft small">{text.bothInView(until)}</p>
        {!invite.friend && (
          <>
            <button type="button" class="button primary" onClick={() => share(text.invitation(link))}>
              <Icon of={Share2} size={20} />
              {text.sendLink}
            </button>
            <p class="soft small race-link" translate={false}>
              {link}
            </p>
          </>
        )}
        <button type="button" class="button" onClick={() => cancel.run()}>
          {words.cancel}
        </button>
        {cancel.error}
      </section>
    </Frame>
  );
}

function Invited({ code }: { code: string }) {
  const read = () => call(api.GET("/api/v1/races/invites/{code}", withCode(code)));
  const { data: invite, failure, waiting, reload } = useAnswer(read, code);
  const [taken, setTaken] = useState(false);
  // An invite goes as its race starts, so one of its players may have a race to be taken to.
  if (isRefusal(failure, "unknown_invite") && lastPlayer.value) return <Wait code={code} />;
  if (failure) return <Refusal failure={failure} retry={reload} />;
  if (!invite) return <Frame title={text.raceFriend}>{waiting}</Frame>;
  if (invite.is_mine || taken) return <Wait code={code} invite={invite} />;
  const name = invite.friend?.nickname;
  return (
    <Frame title={text.raceFriend}>
      <section class="hero room-hero race-search">
        <HiddenPegs pegs={4} />
        <h2>
          <Named name={name ?? ""}>{text.invitedBy(name ?? text.aFriend)}</Named>
        </h2>
        <p class="soft">{homeText.raceDetail}</p>
        <button type="button" class="button primary" onClick={() => setTaken(true)}>
          {text.accept}
        </button>
      </section>
    </Frame>
  );
}

/** The server gives the same link while it is open, so a reload makes no second one. */
function NewInvite() {
  const { data, failure, waiting, reload } = useAnswer(() =>
    callAsPlayer(() => api.POST("/api/v1/races/invites")),
  );
  useEffect(() => {
    if (data) navigate(`/race/with/${data.code}`, { replace: true });
  }, [data]);
  return failure ? (
    <Refusal failure={failure} retry={reload} />
  ) : (
    <Frame title={text.raceFriend}>{waiting}</Frame>
  );
}

export default function FriendScreen({ parameter }: RouteProps) {
  const isNew = /^\/race\/with\/*$/.test(place.value.path);
  return isNew ? <NewInvite /> : <Invited code={readCode(parameter, "race").slice(0, 64) || "-"} />;
}
