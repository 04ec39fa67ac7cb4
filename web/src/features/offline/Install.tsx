import { Download } from "lucide-preact";
import { translate } from "../../shared/i18n/translate";
import { installOffer, readyOffline } from "./installation";

const text = translate(
  {
    title: "Offline",
    ready:
      "Ready to play with no network: Solo, Classic, Expert, Practice, pass and play, the coach and the lessons.",
    notYet:
      "Not saved on this device yet. It takes a few seconds with a connection; private windows may not allow it.",
    insecure:
      "Browsers keep an app for offline play only from an https address. Here, everything plays online.",
    install: "Install the app",
    byHand: "To install it, choose “Add to Home Screen” or “Install” in your browser’s menu or share button.",
  },
  {
    title: "Hors ligne",
    ready:
      "Prêt à jouer sans réseau : Solo, Classique, Expert, Entraînement, Chacun son tour, le coach et les leçons.",
    notYet:
      "Pas encore enregistré sur cet appareil. Il suffit de quelques secondes de connexion, hors navigation privée.",
    insecure:
      "Les navigateurs ne gardent une appli hors ligne que depuis une adresse https. Ici, tout se joue en ligne.",
    install: "Installer l’appli",
    byHand:
      "Pour l’installer, choisissez « Sur l’écran d’accueil » ou « Installer » dans le menu ou le bouton de partage du navigateur.",
  },
);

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
      <Download size={20} />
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
