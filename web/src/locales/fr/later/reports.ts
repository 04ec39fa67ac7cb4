import type { Texts } from "../../types";

export const reports: Texts["reports"] = {
  title: "Signalement",
  reportName: (name) => `Signaler ${name}`,
  reportRoom: "Signaler ce salon",
  someone: "Signaler un joueur ou un groupe",
  about: "Que signalez-vous ?",
  nickname: "Pseudo",
  cheating: "Jeu suspect",
  group: "Groupe",
  room: "Salon",
  room_name: "Nom dans un salon",
  problem: "Problème dans le jeu",
  theirNickname: "Pseudo du joueur",
  groupCode: "Code du groupe",
  whatHappened: "Que s’est-il passé ?",
  details: "Précisions (facultatif)",
  attach: "Joindre les lignes de cette partie",
  attachHelp: "Vos essais et leurs indices, jamais le code secret.",
  discreet: "Seule la modération sait qui a envoyé un signalement.",
  send: "Envoyer",
  sent: "Merci. Votre signalement a été transmis à la modération.",
  replies: "Si la modération vous répond, un avis vous le signalera.",
  orWrite: "Vous pouvez aussi écrire à",
  rules: "Les règles du fair-play",
};

export const reportProblems: Texts["reportProblems"] = {
  empty_text: "Écrivez d’abord quelques mots.",
  invalid_input: "Indiquez de quel joueur ou de quel groupe il s’agit.",
  unknown_player: "Aucun joueur n’a ce pseudo.",
  unknown_group: "Aucun groupe ouvert ne porte ce code.",
  unknown_room: "Ce salon n’existe plus.",
  not_in_room: "Il faut être passé par un salon pour le signaler.",
  group_hidden: "La modération a déjà masqué ce groupe.",
  cannot_appeal: "Cette décision a déjà été contestée ou annulée.",
};
