import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { CodeField } from "../../shared/forms/Field";
import { Form } from "../../shared/forms/Form";
import { inFours, readCard } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { me, refreshMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { Switch } from "../../shared/ui/Switch";
import { enterAsPupil } from "./device";

const problems = textsOf("pupilProblems");
const text = textsOf("pupils");

const signIn = (typed: string, own_device: boolean) =>
  enterAsPupil(async () => {
    const before = me.value;
    await call(
      api.POST("/api/v1/pupil-sessions", { body: { card: readCard(typed).slice(0, 64), own_device } }),
    );
    const { lesson, me: pupil } = await call(api.GET("/api/v1/me/today"));
    // Scanning one's card again doesn't make one's own device a shared one.
    if (before?.id === pupil.id && before.pupil?.own_device)
      await call(api.PATCH("/api/v1/pupil-sessions/current", { body: { own_device: true } }));
    return lesson ? `/room/${lesson}` : "/";
  });

/** A card that was scanned signs its pupil in at once, unless that would sign an account out. */
export default function CardScreen() {
  const [scanned] = useState(() => readCard(location.hash));
  const [isOwn, setOwn] = useState(false);
  const { data: isReady } = useAnswer(() => refreshMe().then(() => true));
  const entering = useAction(() => signIn(scanned, false), problems);
  const account = me.value?.account && me.value.nickname;
  useEffect(() => history.replaceState(history.state, "", "/card"), []);
  useEffect(() => {
    if (isReady && scanned && !account) void entering.run();
  }, [isReady]);
  const isEntering = !isReady || (scanned && !account && entering.failure === undefined);
  return (
    <Screen title={text.card} back="/" bare>
      {isEntering ? (
        <p class="soft loading">{words.loading}</p>
      ) : (
        <Form submit={text.enter} work={({ card = "" }) => signIn(card, isOwn)} problems={problems}>
          {entering.error}
          {account && <p class="warning">{text.signsOut(account)}</p>}
          <CodeField
            name="card"
            label={text.code}
            help={text.cardHelp}
            initial={inFours(scanned)}
            maxLength={400}
          />
          <Switch label={text.ownDevice} help={text.ownDeviceHelp} value={isOwn} onChange={setOwn} />
        </Form>
      )}
    </Screen>
  );
}
