import type { Texts } from "../../types";
import { count } from "../first/writing";

export const devices: Texts["devices"] = {
  title: "Autre appareil",
  detail: "Un nouveau téléphone, ou un second",
  pitch:
    "Jouez sur un autre appareil, sans mot de passe. Votre série, vos parties, vos groupes, vos records et vos leçons vous suivent, et cet appareil les garde aussi.",
  show: "Afficher mon code",
  haveCode: "J’ai un code de mon autre appareil",
  scan: "Scannez ceci avec l’autre appareil",
  qrCode: "Code QR du lien",
  orType: (address) => `Ou ouvrez-y ${address}, et tapez :`,
  warning: "Quiconque a ce code entre à votre place. Il sert une fois, pendant 5 minutes.",
  cancel: "Annuler ce code",
  cancelled: "Ce code ne fonctionne plus.",
  expired: "Ce code a expiré.",
  used: "Ce code a servi, ou un plus récent l’a remplacé.",
  code: "Code",
  whereIsCode: "Sur votre autre appareil, ouvrez Moi, puis « Autre appareil ».",
  next: "Continuer",
  question: "Jouer ici sous ce nom ?",
  games: (games) => count(games, { one: "partie", other: "parties" }),
  onlyYours:
    "Ne continuez que si c’est bien vous : la personne qui a créé ce code verra ce que vous jouez ici.",
  signsOut: (name) => `Le compte ${name} sera déconnecté de cet appareil.`,
  confirm: "Oui, c’est moi",
  done: "Vous jouez maintenant ici aussi, avec vos records.",
};

export const deviceProblems: Texts["deviceProblems"] = {
  unknown_link:
    "Ce code ne fonctionne pas : un code sert une fois, pendant 5 minutes. Affichez-en un nouveau sur votre autre appareil.",
};
