import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    invitation: (link: string) => `Can you crack my Pegwise code? ${link}`,
    explanation:
      "Make a code and send it as a link. Your friend plays it at once, for no points. The link doesn’t show the code.",
    send: "Send the link",
    friendsCode: "A friend’s code",
    sendBack: "Send one back",
    damaged: "This link is damaged",
    damagedDetail: "Part of it is missing or mistyped. Ask your friend to send it again.",
  },
  {
    invitation: (link) => `Sauras-tu trouver mon code Pegwise ? ${link}`,
    explanation:
      "Composez un code et envoyez-le sous forme de lien. Votre ami y joue aussitôt, sans gagner de points. Le lien ne montre pas le code.",
    send: "Envoyer le lien",
    friendsCode: "Le code d’un ami",
    sendBack: "En envoyer un",
    damaged: "Ce lien est abîmé",
    damagedDetail: "Il est incomplet ou mal recopié. Demandez à votre ami de le renvoyer.",
  },
);
