import { api, call } from "../../shared/api/client";
import { lastPlayer } from "../../shared/api/session";
import { useAnswer } from "../../shared/api/useAnswer";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { dropOfflineGames } from "../offline/offlineGames";
import { AccountStep } from "./AccountStep";
import { CurrentPassword, KnownAccountName } from "./fields";
import { accountProblems } from "./problems";
import { leaveAccount } from "./session";

const text = textsOf("accounts");

async function deleteEverything({ password }: Values): Promise<void> {
  const player = lastPlayer.value?.id;
  await call(api.DELETE("/api/v1/me", { body: { password } }));
  if (player !== undefined) dropOfflineGames(player);
  await leaveAccount(text.deleted);
}

/** They go with the account. If they can't be read, it says so of any that there may be. */
function OwnClasses() {
  const { data } = useAnswer(() => call(api.GET("/api/v1/classes")));
  const names = data?.items.map(({ name }) => name);
  return names?.length === 0 ? null : <p class="warning">{text.deletesClasses(names?.join(", ") ?? "")}</p>;
}

export default function DeleteScreen() {
  return (
    <AccountStep title={text.delete} suits={(player) => player !== null}>
      {(player) => (
        <Form submit={text.deleteForGood} work={deleteEverything} problems={accountProblems()} grave>
          <p>{text.deleteDetail}</p>
          {player?.account && (
            <>
              <OwnClasses />
              <KnownAccountName player={player} />
              <CurrentPassword />
            </>
          )}
        </Form>
      )}
    </AccountStep>
  );
}
