import { navigate } from "../app/navigation";
import { Form, type Values } from "../forms/Form";
import { type Me, me } from "../profile/me";
import { notify } from "../ui/messages";
import { AccountStep, hasNoAccount } from "./AccountStep";
import { AccountName, CurrentPassword, MergeQuestion } from "./fields";
import { accountProblems } from "./problems";
import { enterAccount, openSession, wantsMerge } from "./session";
import { text } from "./texts";

async function signIn(guest: Me | null, { nickname = "", password = "", merge }: Values): Promise<void> {
  const { merged } = await openSession(nickname, password, wantsMerge(guest, merge));
  await enterAccount();
  navigate("/me", { replace: true });
  notify(merged && guest?.has_progress ? text.merged : text.signedInAs(me.value?.nickname ?? nickname));
}

export default function SignInScreen() {
  return (
    <AccountStep title={text.signIn} suits={hasNoAccount}>
      {(guest) => (
        <>
          <Form submit={text.signIn} work={(values) => signIn(guest, values)} problems={accountProblems()}>
            <AccountName />
            <CurrentPassword />
            <MergeQuestion guest={guest} />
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
