import { Share2 } from "lucide";
import type { ComponentChildren } from "preact";
import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { sharedAddress } from "../../shared/api/site";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { share } from "../../shared/ui/share";
import { PassGate } from "../pass/PassGate";
import { BlockButton } from "./BlockButton";
import { Challenge } from "./Challenge";
import { rulesInWords } from "./DuelRules";
import { type Duel, withId } from "./duel";
import { dayAndTime, opponentName } from "./opponent";
import { StartDuel } from "./StartDuel";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");
const duelText = textsOf("duel");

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
        <BlockButton class="button" duel={duel} onDone={refresh} />
      ) : (
        <a class="button" href="/notices">
          {text.readWhy}
        </a>
      )}
    </div>
  );
}

function whyLapsed({ is_rematch: isRematch, cancelled, declined }: Duel): string {
  if (!isRematch) return cancelled ? text.wasCancelled : text.hasExpired;
  if (declined) return text.offerDeclined;
  return cancelled ? text.offerIsOff : text.offerExpired;
}

interface Props {
  duel: Duel;
  refresh(): void;
  /** Shown first. */
  children: ComponentChildren;
}

/** A duel with one secret: an invite, a rematch offered either way, or one of those that has lapsed. */
export function Invitation({ duel, refresh, children }: Props) {
  const { invite, rules, is_rematch: isRematch } = duel;
  const name = opponentName(duel);
  const title = isRematch ? duelText.rematch : modeNames["duel-online"];
  const leave = () => navigate("/duels", { replace: true });
  const cancel = useAction(async () => {
    if (!isRematch && !(await confirm(text.cancelTitle, text.cancelDetail, text.cancelYes))) return;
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

  if (invite && duel.waits_for_me) {
    const accept = (secret: string) =>
      call(
        api.POST("/api/v1/invites/{code}/acceptance", {
          params: { path: { code: invite } },
          body: { secret },
        }),
      );
    return (
      <PassGate title={title} back="/duels">
        <Screen title={title} back="/duels">
          <StartDuel board={rules} heading={text.secretForOpponent} label={text.accept} start={accept}>
            {children}
            <Challenge title={text.wantsRematch(name)} name={name} rules={rules}>
              {text.openUntil(dayAndTime(duel.deadline ?? ""))}
            </Challenge>
          </StartDuel>
          <div class="narrow buttons">
            {cancelButton(text.decline)}
            <BlockButton class="button" duel={duel} onDone={leave} />
          </div>
        </Screen>
      </PassGate>
    );
  }
  const open = !duel.paused && invite;
  return (
    <Screen title={title} back="/duels">
      <div class="narrow stack">
        {children}
        {duel.paused && <HeldUp duel={duel} refresh={refresh} />}
        {open && !isRematch && <OpenInvite duel={duel} code={open} />}
        {open && isRematch && (
          <Challenge title={text.offeredTo(name)} name={name} rules={rules}>
            {text.mayLeave} {text.openUntil(dayAndTime(duel.deadline ?? ""))}
          </Challenge>
        )}
        {invite ? (
          cancelButton(isRematch ? text.withdraw : text.cancelInvite)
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
