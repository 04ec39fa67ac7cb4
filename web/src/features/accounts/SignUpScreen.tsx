import { useState } from "preact/hooks";
import { api, callAsPlayer } from "../../shared/api/client";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { me, refreshMe } from "../../shared/session/me";
import { NicknameField } from "../players/NicknameField";
import { AccountStep, hasNoAccount } from "./AccountStep";
import { NewPassword } from "./fields";
import { accountProblems } from "./problems";
import { RecoveryCode } from "./RecoveryCode";

const text = textsOf("accounts");

function SignUp() {
  const [account, setAccount] = useState<{ nickname: string; code: string }>();
  const signUp = async ({ nickname = "", password = "" }: Values) => {
    const made = await callAsPlayer(() => api.POST("/api/v1/accounts", { body: { nickname, password } }));
    await refreshMe();
    setAccount({ nickname: me.value?.nickname ?? nickname, code: made.recovery_code });
  };
  if (account) return <RecoveryCode {...account} />;
  return (
    <>
      <Form submit={text.signUp} work={signUp} problems={accountProblems()}>
        <p>{text.signUpDetail}</p>
        <NicknameField />
        <NewPassword name="password" label={text.password} />
      </Form>
      <a class="link-button" href="/me/sign-in">
        {text.haveAccount}
      </a>
    </>
  );
}

export default function SignUpScreen() {
  return (
    <AccountStep title={text.signUp} suits={hasNoAccount}>
      {() => <SignUp />}
    </AccountStep>
  );
}
