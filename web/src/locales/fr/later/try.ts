import type { Texts } from "../../types";

export const tryMyCode: Texts["tryMyCode"] = {
  invitation: (link) => `Sauras-tu trouver mon code Pegwise ? ${link}`,
  explanation:
    "Composez un code et envoyez-le sous forme de lien. Votre ami y joue aussitôt. Le lien ne montre pas le code.",
  send: "Envoyer le lien",
  friendsCode: "Le code d’un ami",
  sendBack: "Envoyer un code en retour",
  sendResult: "Envoyer mon résultat",
  iCracked: (tries) => `J’ai trouvé ton code Pegwise en ${tries} !`,
  iMissed: "Ton code Pegwise m’a résisté !",
  seeMyGame: (link) => `Regarde ma partie : ${link}`,
  friendsGame: "La partie d’un ami",
  notCracked: "Le code a résisté",
  youCracked: (tries) => `Vous l’avez trouvé en ${tries}.`,
  youMissed: "Vous ne l’avez pas trouvé.",
  spoiler: "Ses couleurs dévoileraient le code. Jouez d’abord, ou regardez si vous le connaissez déjà.",
  playFirst: "Jouer d’abord",
  reveal: "Voir le code et les couleurs",
  answer: "Répondre par un code",
  noRows: "Votre ami a abandonné avant sa première ligne.",
  damaged: "Ce lien est abîmé",
  damagedDetail: "Il est incomplet ou mal recopié. Demandez à votre ami de le renvoyer.",
};
