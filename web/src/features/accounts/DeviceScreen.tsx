import { useEffect, useState } from "preact/hooks";
import { api, call, callAsPlayer, isRefusal } from "../../shared/api/client";
import { serverNow } from "../../shared/api/serverClock";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { inFours } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { Screen } from "../../shared/shell/Screen";
import { flushOutbox } from "../offline/outbox";
import { makeCopy } from "../settings/portable";
import "./accounts.css";

const text = textsOf("devices");

type Link = Schemas["DeviceLink"];

const CHECK_MILLISECONDS = 3000;

function Shown({ link, onEnd }: { link: Link; onEnd(why: string): void }) {
  useEffect(() => {
    const timer = setInterval(() => {
      if (Date.parse(link.expires_at) <= serverNow()) return onEnd(text.expired);
      call(api.GET("/api/v1/device-links/{code}", { params: { path: { code: link.code } } })).catch(
        (failure) => isRefusal(failure, "unknown_link") && onEnd(text.used),
      );
    }, CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [link]);
  const cancel = useAction(() =>
    call(api.DELETE("/api/v1/me/device-links")).then(() => onEnd(text.cancelled)),
  );
  return (
    <section class="hero stack device-link" aria-label={text.code}>
      <h2>{text.scan}</h2>
      <img src={link.qr_code} alt={text.qrCode} width={200} height={200} />
      <p class="soft small">{text.orType(`${new URL(link.url).host}/link`)}</p>
      <p class="device-code" translate={false}>
        {inFours(link.code)}
      </p>
      <p>{text.warning}</p>
      <button type="button" class="button" onClick={() => cancel.run()}>
        {text.cancel}
      </button>
      {cancel.error}
    </section>
  );
}

/** On the device that the player already has. Only a tap shows the code, since whoever sees it gets in. */
export default function DeviceScreen() {
  const [state, setState] = useState<Link | string>("");
  const showing = useAction(async () => {
    await flushOutbox();
    const body = { storage: makeCopy() } as Schemas["NewDeviceLink"];
    setState(await callAsPlayer(() => api.POST("/api/v1/me/device-links", { body })));
  });
  return (
    <Screen title={text.title} back="/me">
      <div class="stack account-step">
        {typeof state === "string" ? (
          <>
            <section class="card stack">
              {state && (
                <p role="alert">
                  <strong>{state}</strong>
                </p>
              )}
              <p>{text.pitch}</p>
              {showing.error}
              <button
                type="button"
                class="button primary"
                aria-disabled={showing.busy}
                onClick={() => showing.run()}
              >
                {text.show}
              </button>
            </section>
            <a class="link-button" href="/link">
              {text.haveCode}
            </a>
          </>
        ) : (
          <Shown link={state} onEnd={setState} />
        )}
      </div>
    </Screen>
  );
}
