import { Download } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { installOffer, readyOffline } from "./installation";

const text = textsOf("install");

function HowToInstall() {
  const offer = installOffer.value;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  if (!offer) return <p class="soft small">{text.byHand}</p>;
  return (
    <button
      type="button"
      class="button"
      onClick={() => offer.prompt().finally(() => (installOffer.value = null))}
    >
      <Icon of={Download} size={20} />
      {text.install}
    </button>
  );
}

export function Install() {
  const state = readyOffline.value ? text.ready : text.notYet;
  return (
    <>
      <h2 class="section-title">{text.title}</h2>
      <div class="card stack">
        <p>{isSecureContext ? state : text.insecure}</p>
        {isSecureContext && <HowToInstall />}
      </div>
    </>
  );
}
