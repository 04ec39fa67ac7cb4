import { site } from "../../shared/api/site";
import { text } from "./reportTexts";

export function Contact() {
  const address = site.value?.contact_email;
  if (!address) return null;
  return (
    <p class="soft small">
      {text.orWrite} <a href={`mailto:${address}`}>{address}</a>
    </p>
  );
}
