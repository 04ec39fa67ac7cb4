import { site } from "../../shared/api/site";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("reports");

export function Contact() {
  const address = site.value?.contact_email;
  if (!address) return null;
  return (
    <p class="soft small">
      {text.orWrite} <a href={`mailto:${address}`}>{address}</a>
    </p>
  );
}
