import { Check, ExternalLink, Lock, Ticket } from "lucide";
import { api, callAsPlayer } from "../../shared/api/client";
import { site } from "../../shared/api/site";
import { CodeField } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { me, refreshMe } from "../../shared/session/me";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { heldText } from "./heldText";
import { pass, passLocked } from "./state";
import "./pass.css";

const problems = textsOf("passProblems");
const text = textsOf("pass");

function WhereToGetIt() {
  const { pass_shop_url: shop, contact_email: email } = site.value ?? {};
  if (shop) {
    return (
      <a class="button primary" href={shop} target="_blank" rel="noopener noreferrer">
        {text.shop}
        <Icon of={ExternalLink} size={18} />
      </a>
    );
  }
  return (
    <p>
      {text.askHost} {email && <a href={`mailto:${email}`}>{email}</a>}
    </p>
  );
}

/** What the Pass gives, where to get it, and the field for a voucher. */
export function PassOffer({ headline, onRedeemed }: { headline: string; onRedeemed?(): void }) {
  const redeem = async ({ code = "" }: Values, form: HTMLFormElement) => {
    const { pass_until } = await callAsPlayer(() => api.POST("/api/v1/me/vouchers", { body: { code } }));
    form.reset();
    notify(heldText(pass_until));
    await refreshMe();
    onRedeemed?.();
  };
  const held = pass.value !== null && !passLocked();
  const forGood = held && pass.value?.until === null;
  return (
    <>
      <section class="hero stack pass-offer">
        {held ? <Icon of={Ticket} size={32} /> : <Icon of={Lock} size={32} />}
        <h2>{headline}</h2>
        <ul aria-label={text.gives}>
          {text.benefits.map((benefit) => (
            <li class="beside">
              <Icon of={Check} size={18} />
              {benefit}
            </li>
          ))}
        </ul>
        {!forGood && <WhereToGetIt />}
      </section>
      {!forGood && (
        <Form submit={text.redeem} work={redeem} problems={problems}>
          <CodeField name="code" label={text.voucher} help={held ? text.addsUp : undefined} />
        </Form>
      )}
      {!me.value?.account && (
        <p class="soft small">
          {text.guestAdvice} <a href="/me/account">{text.accountLink}</a>
        </p>
      )}
    </>
  );
}
