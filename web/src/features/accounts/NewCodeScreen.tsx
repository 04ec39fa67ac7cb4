import { useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { AccountStep, hasAccount } from "./AccountStep";
import { CurrentPassword, KnownAccountName } from "./fields";
import { accountProblems } from "./problems";
import { RecoveryCode } from "./RecoveryCode";

const text = textsOf("accounts");

export default function NewCodeScreen() {
  const [code, setCode] = useState<string>();
  const replace = async ({ password = "" }: Values) =>
    setCode((await call(api.POST("/api/v1/me/recovery-code", { body: { password } }))).recovery_code);
  return (
    <AccountStep title={text.newCode} suits={hasAccount}>
      {(player) =>
        code ? (
          <RecoveryCode nickname={player?.nickname ?? ""} code={code} />
        ) : (
          <Form submit={text.showNewCode} work={replace} problems={accountProblems()}>
            <p>{text.newCodeDetail}</p>
            <KnownAccountName player={player} />
            <CurrentPassword />
          </Form>
        )
      }
    </AccountStep>
  );
}
