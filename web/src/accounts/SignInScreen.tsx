import { api, call } from "../api/client";
import { lastPlayer } from "../api/session";
import { goBack, navigate } from "../app/navigation";
import { Form, type Values } from "../forms/Form";
import { me } from "../profile/me";
import { notify } from "../ui/messages";
import { AccountStep, hasNoAccount } from "./AccountStep";
import { AccountName, CurrentPassword } from "./fields";
import { accountProblems } from "./problems";
import { enterAccount } from "./session";
import { text } from "./texts";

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
          <a class="link-button" href="/me/sign-up">
            {text.signUp}
          </a>
        </>
      )}
    </AccountStep>
  );
}
