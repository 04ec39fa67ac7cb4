import { translate } from "../i18n/translate";

export const text = translate(
  {
    sections: "Sections",
    notFound: "Page not found",
    notFoundDetail: "There is nothing at this address. The link may have been cut short.",
    failed: "This screen didn’t open",
    failedDetail: "Check your connection and try again. Your games are safe.",
    unreadable: "Something saved on this device was damaged, so it starts afresh. The rest is kept.",
    unwritable: "This browser’s storage is full or blocked. You can play, but a reload may lose the game.",
  },
  {
    sections: "Rubriques",
    notFound: "Page introuvable",
    notFoundDetail: "Il n’y a rien à cette adresse. Le lien a peut-être été tronqué.",
    failed: "Cet écran ne s’est pas ouvert",
    failedDetail: "Vérifiez votre connexion, puis réessayez. Vos parties sont conservées.",
    unreadable: "Une sauvegarde de cet appareil était abîmée : elle repart de zéro. Le reste est conservé.",
    unwritable:
      "Le stockage du navigateur est plein ou bloqué. Vous pouvez jouer, mais recharger la page peut effacer la partie.",
  },
);
