import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { CodeField } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { loadMe } from "../../shared/session/me";
import { navigate, place, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { askToKeepStorage } from "../../shared/storage/keeping";
import { Avatar } from "../../shared/ui/Avatar";
import { notify } from "../../shared/ui/messages";
import { takeCopy } from "../settings/portable";
import { enterAccount } from "./session";
import "./accounts.css";

const problems = textsOf("deviceProblems");
const profileText = textsOf("profile");
const text = textsOf("devices");

const named = (typed: string) => ({
  params: { path: { code: readCode(typed, "device").slice(0, 64) || "-" } },
});

const readLink = (typed: string) => call(api.GET("/api/v1/device-links/{code}", named(typed)));

async function open({ code = "" }: Values): Promise<void> {
  await readLink(code);
  navigate(`/link/${readCode(code, "device")}`, { replace: true });
}

/** The copy was read beforehand, so an answer that is lost and asked for again doesn't lose it. */
async function become(code: string, { storage }: Schemas["LinkedPlayer"]): Promise<void> {
  await enterAccount(async () => {
    await call(api.POST("/api/v1/device-links/{code}/sessions", named(code)));
    takeCopy(storage);
  });
  askToKeepStorage();
  navigate("/me/merge", { replace: true });
  notify(text.done);
}

function Confirmation({ code }: { code: string }) {
  const { data, failure, waiting } = useAnswer(() => Promise.all([readLink(code), loadMe()]), code, problems);
  const becoming = useAction(become, problems);
  if (!data)
    return (
      <>
        {waiting}
        {failure !== undefined && (
          <a class="link-button" href="/link">
            {text.haveCode}
          </a>
        )}
      </>
    );
  const [linked, here] = data;
  return (
    <section class="card stack">
      <h2>{text.question}</h2>
      <p class="beside">
        <Avatar avatar={linked.avatar} name={linked.nickname} size={52} />
        <span class="grow">
          <strong translate={!linked.nickname}>{linked.nickname ?? profileText.guest}</strong>{" "}
          <span class="soft small">· {text.games(linked.played)}</span>
        </span>
      </p>
      <p class="soft small">{text.onlyYours}</p>
      {here?.account && here.id !== linked.id && (
        <p class="warning small">{text.signsOut(here.nickname ?? "")}</p>
      )}
      {becoming.error}
      <div class="buttons">
        <a class="button" href="/">
          {words.cancel}
        </a>
        <button
          type="button"
          class="button primary"
          aria-disabled={becoming.busy}
          onClick={() => becoming.run(code, linked)}
        >
          {text.confirm}
        </button>
      </div>
    </section>
  );
}

/** On the new device. Opening it uses nothing up. */
export default function LinkScreen({ parameter }: RouteProps) {
  return (
    <Screen title={text.title} back="/me">
      <div class="stack account-step">
        {/^\/link\/*$/.test(place.value.path) ? (
          <Form submit={text.next} work={open} problems={problems}>
            <CodeField name="code" label={text.code} help={text.whereIsCode} maxLength={400} />
          </Form>
        ) : (
          <Confirmation code={parameter} />
        )}
      </div>
    </Screen>
  );
}
