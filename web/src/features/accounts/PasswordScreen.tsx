import { api, call } from "../../shared/api/client";
import { beginSession } from "../../shared/api/session";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { goBack } from "../../shared/shell/navigation";
import { notify } from "../../shared/ui/messages";
import { AccountStep, hasAccount } from "./AccountStep";
import { CurrentPassword, KnownAccountName, NewPassword } from "./fields";
import { accountProblems } from "./problems";

const text = textsOf("accounts");

async function change({ password = "", new_password = "" }: Values): Promise<void> {
  await call(api.POST("/api/v1/me/password", { body: { password, new_password } }));
  beginSession();
  goBack("/me/account");
  notify(text.passwordChanged);
}

export default function PasswordScreen() {
  return (
    <AccountStep title={text.changePassword} suits={hasAccount}>
      {(player) => (
        <>
          <Form submit={text.changePassword} work={change} problems={accountProblems()}>
            <p>{text.changePasswordDetail}</p>
            <KnownAccountName player={player} />
            <CurrentPassword label={text.currentPassword} />
            <NewPassword />
          </Form>
          <a class="link-button" href="/me/recover">
            {text.forgot}
          </a>
        </>
      )}
    </AccountStep>
  );
}
