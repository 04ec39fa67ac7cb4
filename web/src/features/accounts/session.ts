import { api, call } from "../../shared/api/client";
import { sessionEnded } from "../../shared/api/session";
import { textsOf } from "../../shared/i18n/texts";
import { changeSetting } from "../../shared/preferences/settings";
import { changePlayer, me } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { notify } from "../../shared/ui/messages";
import { flushOutbox } from "../offline/outbox";

const text = textsOf("accounts");

/** Runs a request that signs in. It merges nothing: a guest who was here waits on the device. */
export async function enterAccount<T>(request: () => Promise<T>): Promise<T> {
  // Games played offline are the guest's, and count in what a merge would bring.
  if (!sessionEnded.value) await flushOutbox();
  const answer = await request();
  changeSetting("hasPlayed", true);
  changeSetting("introSeen", true);
  await changePlayer();
  void flushOutbox();
  return answer;
}

export const readWaitingGuest = () => call(api.GET("/api/v1/me/waiting-guest"));

/** Once the server has signed the player out, or deleted them. */
export async function leaveAccount(farewell: string): Promise<void> {
  await changePlayer();
  navigate("/me", { replace: true });
  notify(me.value ? `${farewell} ${text.backToGuest}` : farewell);
}
