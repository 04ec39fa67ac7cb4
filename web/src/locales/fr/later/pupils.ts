import type { Texts } from "../../types";

export const pupils: Texts["pupils"] = {
  card: "Votre carte",
  code: "Code de la carte",
  cardHelp: "Scannez son QR code, ou tapez ses 12 lettres et chiffres.",
  enter: "Entrer",
  notYou: "Pas vous ?",
  signsOut: (name) => `${name} utilise cet appareil. La carte d’un élève mettra fin à sa session ici.`,
  ownDevice: "Cet appareil est à moi",
  ownDeviceHelp: "La session reste ouverte. Sinon, elle se ferme après 30 minutes.",
  signOut: "Se déconnecter",
  unsentTitle: "Se déconnecter quand même ?",
  unsent: "Ce que vous venez de jouer n’a pas encore atteint le serveur, et sera perdu.",
  tapName: "Touchez votre prénom",
  useCard: "Utiliser ma carte",
  cardsOnly: "Scannez votre carte pour entrer.",
  noName: "Votre prénom manque ? Demandez à votre professeur de le libérer.",
  lookAgain: "Actualiser la liste",
};

export const pupilProblems: Texts["pupilProblems"] = {
  unknown_card: "Aucune carte ne porte ce code. Vérifiez-le, ou demandez-en une autre à votre professeur.",
  name_taken: "Quelqu’un a pris ce prénom. Demandez à votre professeur de le libérer.",
  card_required: "Scannez votre carte pour entrer.",
  room_locked: "Votre professeur a verrouillé cette séance.",
  room_finished: "Cette séance est terminée.",
  not_in_class: "Cette séance est celle d’une autre classe.",
  restricted: "Cette séance est celle d’une autre classe.",
};
