import type { Texts } from "../../types";

export const pass: Texts["pass"] = {
  pass: "Le Pass",
  needed: "Il vous faut le Pass",
  none: "Vous n’avez pas le Pass",
  until: (end) => `Vous avez le Pass jusqu’au ${end}`,
  forGood: "Vous avez le Pass sans limite de durée",
  gives: "Ce que le Pass apporte",
  benefits: [
    "Le Défi quotidien et sa série",
    "Les parties personnalisées, avec vos règles",
    "Les duels : en ligne, sur un même appareil ou contre l’ordinateur",
    "Les courses",
    "L’animation de salons",
    "Les classements",
  ],
  shop: "Obtenir le Pass",
  askHost: "Demandez un bon à la personne qui héberge ce jeu.",
  voucher: "Code du bon",
  addsUp: "Ses jours s’ajoutent à ceux qui vous restent.",
  redeem: "Utiliser le bon",
  guestAdvice: "Le Pass d’un invité reste dans ce navigateur. Avec un compte, il vous suit partout.",
  accountLink: "Créer un compte ou se connecter",
};

export const passProblems: Texts["passProblems"] = {
  unknown_voucher: "Aucun bon ne porte ce code. Vérifiez la saisie.",
  voucher_used: "Ce bon a déjà été utilisé.",
  pass_for_good: "Vous avez le Pass sans limite de durée : ce bon reste inutilisé.",
};
