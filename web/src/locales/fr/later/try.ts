import type { Texts } from "../../types";

export const tryMyCode: Texts["tryMyCode"] = {
  invitation: (link) => `Sauras-tu trouver mon code Pegwise ? ${link}`,
  explanation:
    "Composez un code et envoyez-le sous forme de lien. Votre ami y joue aussitôt, sans gagner de points. Le lien ne montre pas le code.",
  send: "Envoyer le lien",
  friendsCode: "Le code d’un ami",
  sendBack: "En envoyer un",
  damaged: "Ce lien est abîmé",
  damagedDetail: "Il est incomplet ou mal recopié. Demandez à votre ami de le renvoyer.",
};
