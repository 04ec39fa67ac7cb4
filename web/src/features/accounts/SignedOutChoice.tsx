import { api, call } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { changePlayer } from "../../shared/session/me";
import { place, reopenScreen } from "../../shared/shell/navigation";

const text = textsOf("accounts");

const WAYS_BACK_IN = ["/me/sign-in", "/me/recover"];

async function playAsGuest(): Promise<void> {
  await call(api.DELETE("/api/v1/sessions/ended"));
  await changePlayer();
  reopenScreen();
}

export default function SignedOutChoice() {
  const leave = useAction(playAsGuest);
  if (WAYS_BACK_IN.includes(place.value.path)) return null;
  return (
    <section class="card stack" aria-label={text.sessionEnded}>
      <p role="alert">
        <strong>{text.sessionEnded}</strong> {text.sessionEndedDetail}
      </p>
      <div class="buttons">
        <a class="button primary" href="/me/sign-in">
          {text.signIn}
        </a>
        <button type="button" class="button" onClick={() => leave.run()}>
          {text.playAsGuest}
        </button>
      </div>
      {leave.error}
    </section>
  );
}
