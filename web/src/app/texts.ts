import { translate } from "../shared/i18n/translate";

export const text = translate(
  {
    sections: "Sections",
    notFound: "Page not found",
    notFoundDetail: "There is nothing at this address. The link may have been cut short.",
    failed: "This screen didn’t open",
    failedDetail: "Check your connection and try again. Your games are safe.",
    playerChanged: "Someone signed in or out in another tab. This is who plays now.",
    newer: "A newer version of Pegwise saved this. Reload the page, or what you do here won’t be kept.",
    unreadable: "Something saved on this device was damaged, so it starts afresh. The rest is kept.",
    unwritable: "This browser’s storage is full or blocked. You can play, but a reload may lose the game.",
  },
  {
    sections: "Rubriques",
    notFound: "Page introuvable",
    notFoundDetail: "Il n’y a rien à cette adresse. Le lien a peut-être été tronqué.",
    failed: "Cet écran ne s’est pas ouvert",
    failedDetail: "Vérifiez votre connexion, puis réessayez. Vos parties sont conservées.",
    playerChanged: "Le joueur a changé dans un autre onglet. Voici qui joue maintenant.",
    newer:
      "Une version plus récente de Pegwise a enregistré ceci. Rechargez la page, sinon ce que vous faites ici ne sera pas conservé.",
    unreadable: "Une sauvegarde de cet appareil était abîmée : elle repart de zéro. Le reste est conservé.",
    unwritable:
      "Le stockage du navigateur est plein ou bloqué. Vous pouvez jouer, mais recharger la page peut effacer la partie.",
  },
);
