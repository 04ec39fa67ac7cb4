import type { Texts } from "../../types";

export const play: Texts["play"] = {
  repeatsHelp: "Le code secret peut contenir plusieurs fois la même couleur.",
  repeatsLater: "La partie est commencée : le changement vaudra pour la suivante.",
  hint: "Révéler",
  hintsLeft: (left) => `Révéler un pion, encore ${left}`,
  hinted: (colour, slot) => `Pion révélé : ${colour} en case ${slot}`,
  hints: "Révélés",
  unscored: "Sans points",
  gone: "Elle a été remplacée sur un autre appareil, ou un autre joueur utilise celui-ci.",
  cannotOpen: "Impossible d’ouvrir cette partie",
};
