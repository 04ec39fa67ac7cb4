import { api, call } from "../../shared/api/client";
import { lastPlayer } from "../../shared/api/session";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { me } from "../../shared/session/me";
import { goBack, navigate } from "../../shared/shell/navigation";
import { notify } from "../../shared/ui/messages";
import { AccountStep, hasNoAccount } from "./AccountStep";
import { AccountName, CurrentPassword } from "./fields";
import { accountProblems } from "./problems";
import { enterAccount } from "./session";

const deviceText = textsOf("devices");
const text = textsOf("accounts");

async function signIn({ nickname = "", password = "" }: Values): Promise<void> {
  const before = lastPlayer.value?.id;
  await enterAccount(() =>
    call(api.POST("/api/v1/sessions", { body: { nickname, password, merge: false } })),
  );
  // Someone who had been signed out goes back to what they were doing.
  if (me.value && me.value.id === before) goBack("/me");
  else navigate("/me/merge", { replace: true });
  notify(text.signedInAs(me.value?.nickname ?? nickname));
}

export default function SignInScreen() {
  return (
    <AccountStep title={text.signIn} suits={hasNoAccount}>
      {() => (
        <>
          <Form submit={text.signIn} work={signIn} problems={accountProblems()}>
            <AccountName />
            <CurrentPassword />
          </Form>
          <a class="link-button" href="/me/recover">
            {text.forgot}
          </a>
          <a class="link-button" href="/link">
            {deviceText.haveCode}
          </a>
          <a class="link-button" href="/me/sign-up">
            {text.signUp}
          </a>
        </>
      )}
    </AccountStep>
  );
}
