import { useState } from "preact/hooks";
import { api, call } from "../api/client";
import { problemText } from "../api/problems";
import { site } from "../api/site";
import { CodeField } from "../forms/Field";
import { Form, type Values } from "../forms/Form";
import type { Me } from "../profile/me";
import { notify } from "../ui/messages";
import { AccountStep } from "./AccountStep";
import { AccountName, MergeQuestion, NewPassword } from "./fields";
import { accountProblems } from "./problems";
import { RecoveryCode } from "./RecoveryCode";
import { enterAccount, openSession, wantsMerge } from "./session";
import { text } from "./texts";

function Recover({ guest }: { guest: Me | null }) {
  const [nextCode, setNextCode] = useState<string>();
  const recover = async ({ nickname = "", recovery_code = "", new_password = "", merge }: Values) => {
    // A recovery merges no guest. So the guest's cookie is left in place, for a sign-in that does.
    const merging = wantsMerge(guest, merge);
    const recovered = await call(
      api.POST("/api/v1/recoveries", {
        body: { nickname, recovery_code, new_password },
        credentials: merging ? "omit" : "same-origin",
      }),
    );
    if (merging) await openSession(nickname, new_password, true).catch((error) => notify(problemText(error)));
    await enterAccount();
    setNextCode(recovered.recovery_code);
  };
  if (nextCode) return <RecoveryCode code={nextCode} />;
  const email = site.value?.contact_email;
  return (
    <>
      <Form submit={text.setPassword} work={recover} problems={accountProblems()}>
        <AccountName />
        <CodeField name="recovery_code" label={text.recoveryCode} />
        <NewPassword />
        <MergeQuestion guest={guest} />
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
      {(player) => <Recover guest={player?.account ? null : player} />}
    </AccountStep>
  );
}
