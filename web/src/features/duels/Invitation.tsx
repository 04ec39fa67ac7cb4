import { Share2 } from "lucide";
import type { ComponentChildren } from "preact";
import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { share } from "../../shared/ui/share";
import { usePassLock } from "../pass/PassGate";
import { PushOffer } from "../push/PushOffer";
import { BlockOpponent } from "./BlockButton";
import { Challenge } from "./Challenge";
import { rulesInWords } from "./DuelRules";
import { type Duel, withId } from "./duel";
import { dayAndTime, opponentName } from "./opponent";
import { StartDuel } from "./StartDuel";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");
const challengeText = textsOf("challengeOffer");
const rematchText = textsOf("rematchOffer");

function OpenInvite({ duel, code }: { duel: Duel; code: string }) {
  const link = sharedAddress(`/join/${code}`);
  return (
    <>
      <section class="hero stack open-invite">
        <div>
          <h2 class="eyebrow">{text.inviteCode}</h2>
          <p class="invite-code" translate={false}>
            {code}
          </p>
        </div>
        <img src={`/api/v1/duels/${duel.id}/qr.svg`} alt={text.qrCode} width={168} height={168} />
        <button type="button" class="button primary" onClick={() => share(text.inviteMessage(link))}>
          <Icon of={Share2} size={20} />
          {text.sendLink}
        </button>
        <p class="soft small invite-link" translate={false}>
          {link}
        </p>
      </section>
      <p>
        {text.waitingForFriend(dayAndTime(duel.deadline ?? ""))}{" "}
        <span class="soft small duel-line">{rulesInWords(duel.rules)}</span>
      </p>
    </>
  );
}

/** The player's own invite, which nobody can take for now. */
function HeldUp({ duel, refresh }: { duel: Duel; refresh(): void }) {
  return (
    <div class="card stack">
      <p role="alert">{duel.block ? text.heldByBlock(opponentName(duel)) : text.heldByModerator}</p>
      {duel.block ? (
        <BlockOpponent class="button" duel={duel} onDone={refresh} />
      ) : (
        <a class="button" href="/notices">
          {text.readWhy}
        </a>
      )}
    </div>
  );
}

/** The words for an invite that is addressed to one player. */
const offerText = (duel: Duel) => (duel.is_challenge ? challengeText : duel.is_rematch ? rematchText : null);

function whyLapsed(duel: Duel): string {
  const offer = offerText(duel);
  if (!offer) return duel.cancelled ? text.wasCancelled : text.hasExpired;
  if (duel.declined) return offer.declined;
  return duel.cancelled ? offer.isOff : offer.expired;
}

interface Props {
  duel: Duel;
  refresh(): void;
  /** Shown first. */
  children: ComponentChildren;
}

/** A duel with one secret: an invite, a rematch or a challenge sent either way, or one of those that has lapsed. */
export function Invitation({ duel, refresh, children }: Props) {
  const { invite, rules, opponent_player: person } = duel;
  const offer = offerText(duel);
  const name = opponentName(duel);
  const title = offer?.title ?? modeNames["duel-online"];
  const locked = usePassLock();
  const leave = () => navigate("/together", { replace: true });
  const cancel = useAction(async () => {
    if (!offer && !(await confirm(text.cancelTitle, text.cancelDetail, text.cancelYes, text.cancelNo)))
      return;
    // A message, as the duel's board takes this screen's place when the invite was accepted first.
    await call(api.DELETE("/api/v1/duels/{id}", withId(duel.id))).then(leave, (error) => {
      notify(problemText(error, problems));
      refresh();
    });
  });
  const cancelButton = (label: string) => (
    <button type="button" class="button" onClick={() => cancel.run()}>
      {label}
    </button>
  );

  if (offer && invite && duel.waits_for_me) {
    const accept = (secret: string) =>
      call(
        api.POST("/api/v1/invites/{code}/acceptance", {
          params: { path: { code: invite } },
          body: { secret },
        }),
      );
    // Saying no needs no Pass.
    const refusals = (
      <div class="narrow buttons">
        {cancelButton(text.decline)}
        <BlockOpponent class="button" duel={duel} onDone={leave} />
      </div>
    );
    const received = (
      <>
        {children}
        <Challenge title={offer.from(name)} person={person} rules={rules}>
          {text.openUntil(dayAndTime(duel.deadline ?? ""))}
        </Challenge>
      </>
    );
    return (
      <Screen title={title} back="/together">
        {locked ? (
          <div class="narrow stack">
            {received}
            <a class="button primary" href="/pass">
              {text.passToAccept}
            </a>
          </div>
        ) : (
          <StartDuel
            board={rules}
            heading={text.secretForOpponent}
            label={text.accept}
            start={accept}
            asksName={!person?.from_room}
          >
            {received}
          </StartDuel>
        )}
        {refusals}
      </Screen>
    );
  }
  const open = !duel.paused && invite;
  return (
    <Screen title={title} back="/together">
      <div class="narrow stack">
        {children}
        {duel.paused && <HeldUp duel={duel} refresh={refresh} />}
        {open && !offer && <OpenInvite duel={duel} code={open} />}
        {open && offer && (
          <Challenge title={offer.to(name)} person={person} rules={rules}>
            {text.mayLeave} {text.openUntil(dayAndTime(duel.deadline ?? ""))}
          </Challenge>
        )}
        {open && <PushOffer />}
        {invite ? (
          cancelButton(offer?.withdraw ?? text.cancelInvite)
        ) : (
          <>
            <p class="card" role="alert">
              {whyLapsed(duel)}
            </p>
            <a class="button primary" href="/duels/online">
              {text.inviteSomeone}
            </a>
          </>
        )}
      </div>
    </Screen>
  );
}
