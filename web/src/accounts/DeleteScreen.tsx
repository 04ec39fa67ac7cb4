import { api, call } from "../api/client";
import { Form, type Values } from "../forms/Form";
import { syncOfflineGames } from "../offline/unsynced";
import { AccountStep } from "./AccountStep";
import { CurrentPassword, KnownAccountName } from "./fields";
import { accountProblems } from "./problems";
import { leaveAccount } from "./session";
import { text } from "./texts";

async function deleteEverything({ password }: Values): Promise<void> {
  // Games that still wait in this browser go too, or they would make a new guest.
  await syncOfflineGames();
  await call(api.DELETE("/api/v1/me", { body: { password } }));
  await leaveAccount(text.deleted);
}

export default function DeleteScreen() {
  return (
    <AccountStep title={text.delete} suits={(player) => player !== null}>
      {(player) => (
        <Form submit={text.deleteForGood} work={deleteEverything} problems={accountProblems()} grave>
          <p>{text.deleteDetail}</p>
          {player?.account && (
            <>
              <KnownAccountName player={player} />
              <CurrentPassword />
            </>
          )}
        </Form>
      )}
    </AccountStep>
  );
}
