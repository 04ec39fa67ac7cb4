import type { Texts } from "../../types";

export const app: Texts["app"] = {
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
  today: "Aujourd’hui",
  together: "Ensemble",
};
