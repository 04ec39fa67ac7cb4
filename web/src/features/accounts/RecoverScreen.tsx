import { useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { site } from "../../shared/api/site";
import { CodeField } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { me } from "../../shared/session/me";
import { AccountStep } from "./AccountStep";
import { AccountName, NewPassword } from "./fields";
import { accountProblems } from "./problems";
import { RecoveryCode } from "./RecoveryCode";
import { enterAccount } from "./session";

const text = textsOf("accounts");

function Recover() {
  const [recovered, setRecovered] = useState<{ nickname: string; code: string }>();
  const recover = async ({ nickname = "", recovery_code = "", new_password = "" }: Values) => {
    const body = { nickname, recovery_code, new_password };
    const answer = await enterAccount(() => call(api.POST("/api/v1/recoveries", { body })));
    setRecovered({ nickname: me.value?.nickname ?? nickname, code: answer.recovery_code });
  };
  if (recovered) return <RecoveryCode {...recovered} next="/me/merge" />;
  const email = site.value?.contact_email;
  return (
    <>
      <Form submit={text.setPassword} work={recover} problems={accountProblems()}>
        <AccountName />
        <CodeField name="recovery_code" label={text.recoveryCode} />
        <NewPassword />
      </Form>
      <p class="soft small">
        {text.recoverDetail} {email && <a href={`mailto:${email}`}>{email}</a>}
      </p>
    </>
  );
}

export default function RecoverScreen() {
  return (
    <AccountStep title={text.recover} suits={() => true}>
      {() => <Recover />}
    </AccountStep>
  );
}
