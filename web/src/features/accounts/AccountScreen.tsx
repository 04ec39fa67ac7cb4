import { Download, KeyRound, LifeBuoy, LogIn, Merge, UserPlus } from "lucide";
import { api, call } from "../../shared/api/client";
import { sessionEnded } from "../../shared/api/session";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { saveFile } from "../../shared/ui/saveFile";
import { flushOutbox } from "../offline/outbox";
import { leaveAccount, readWaitingGuest } from "./session";

const profileText = textsOf("profile");
const text = textsOf("accounts");

async function signOut(everywhere: boolean): Promise<void> {
  // Games played offline belong to this account, not to the device's next player.
  await flushOutbox();
  if (everywhere && !(await confirm(text.signOutEverywhere, text.signOutEverywhereDetail, text.signOut)))
    return;
  await call(api.DELETE(everywhere ? "/api/v1/sessions" : "/api/v1/sessions/current"));
  await leaveAccount(text.signedOut);
}

async function exportData(): Promise<void> {
  const held = await call(api.GET("/api/v1/me/export"));
  const file = new Blob([JSON.stringify(held, null, 2)], { type: "application/json" });
  saveFile(`pegwise-${held.exported_at.slice(0, 10)}.json`, file);
}

function Account({ nickname }: { nickname: string }) {
  const leave = useAction(signOut);
  const { data: waiting } = useAnswer(readWaitingGuest);
  return (
    <>
      <div class="card stack">
        <p>{text.signedInAs(nickname)}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={() => leave.run(false)}>
            {text.signOut}
          </button>
          <button type="button" class="button" onClick={() => leave.run(true)}>
            {text.signOutEverywhere}
          </button>
        </div>
        {leave.error}
      </div>
      <ul class="card entries">
        {waiting?.guest && <LinkEntry href="/me/merge" name={text.waitingGuest} icon={<Icon of={Merge} />} />}
        <LinkEntry href="/me/password" name={text.changePassword} icon={<Icon of={KeyRound} />} />
        <LinkEntry href="/me/recovery-code" name={text.newCode} icon={<Icon of={LifeBuoy} />} />
      </ul>
    </>
  );
}

/** A link can make a device another guest, while its own still waits. */
function Guest({ isPlayer }: { isPlayer: boolean }) {
  const { data: waiting } = useAnswer(async () => (isPlayer ? readWaitingGuest() : null));
  const leave = useAction(async () => {
    if (await confirm(text.backToOwnGuest, text.backToOwnGuestDetail, text.signOut)) await signOut(false);
  });
  return (
    <>
      <ul class="card entries">
        <LinkEntry href="/me/sign-up" name={text.signUp} icon={<Icon of={UserPlus} />} />
        <LinkEntry href="/me/sign-in" name={text.signIn} icon={<Icon of={LogIn} />} />
        {waiting?.guest && <LinkEntry href="/me/merge" name={text.waitingGuest} icon={<Icon of={Merge} />} />}
      </ul>
      {waiting?.guest && (
        <button type="button" class="button" onClick={() => leave.run()}>
          {text.backToOwnGuest}
        </button>
      )}
      {leave.error}
    </>
  );
}

function Data() {
  const download = useAction(exportData);
  return (
    <>
      <p class="soft small">{text.dataDetail}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => download.run()}>
          <Icon of={Download} size={18} />
          {text.export}
        </button>
        <a class="button" href="/me/delete">
          {text.delete}
        </a>
      </div>
      {download.error}
    </>
  );
}

export default function AccountScreen() {
  const { data: player, waiting } = useAnswer(loadMe);
  return (
    <Screen title={profileText.account} back="/me">
      {waiting || (
        <>
          {player?.account ? (
            <Account nickname={player.nickname ?? ""} />
          ) : (
            <Guest isPlayer={Boolean(player)} />
          )}
          {!sessionEnded.value && (
            <section class="card stack">
              <h2>{text.data}</h2>
              {player ? <Data /> : <p class="soft">{text.noData}</p>}
            </section>
          )}
        </>
      )}
    </Screen>
  );
}
