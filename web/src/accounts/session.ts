import { api, call } from "../api/client";
import { navigate } from "../app/navigation";
import { today } from "../dailies/today";
import { changePlayer, type Me } from "../profile/me";
import { changeSetting } from "../settings/settings";
import { notify } from "../ui/messages";

/** A guest with nothing to bring is merged unasked, which leaves no empty player behind. */
export const wantsMerge = (guest: Me | null, answer?: string): boolean =>
  guest !== null && (!guest.has_progress || Boolean(answer));

function turnToNextPlayer(): Promise<unknown> {
  today.value = null;
  return changePlayer();
}

export async function enterAccount(): Promise<void> {
  changeSetting("hasPlayed", true);
  changeSetting("introSeen", true);
  await turnToNextPlayer();
}

export const openSession = (nickname: string, password: string, merge: boolean) =>
  call(api.POST("/api/v1/sessions", { body: { nickname, password, merge } }));

/** Once the server has signed the player out, or deleted them. */
export async function leaveAccount(farewell: string): Promise<void> {
  await turnToNextPlayer();
  navigate("/me", { replace: true });
  notify(farewell);
}
