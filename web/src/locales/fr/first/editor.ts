import type { Texts } from "../../types";

export const editor: Texts["editor"] = {
  colours: "Couleurs",
  submit: "Valider",
  erase: "Retirer le dernier pion",
  notes: "Notes : barrer ou épingler",
  notesHelp: "Touchez une couleur pour la barrer, ou un pion de la ligne pour l’épingler.",
  notesOff: "Notes désactivées : les couleurs vont de nouveau dans la ligne.",
  slot: (slot) => `Case ${slot}`,
  empty: "vide",
  held: "pion épinglé",
  crossed: "couleur barrée",
  placed: (colour, slot) => `Pion ${colour} posé en case ${slot}`,
  removed: (colour, slot) => `Pion ${colour} retiré de la case ${slot}`,
  picked: (slot) => `La prochaine couleur ira en case ${slot}`,
  rowNow: (colours) => `Votre ligne : ${colours}`,
  nowHeld: (colour) => `Pion ${colour} épinglé pour la ligne suivante`,
  released: (colour) => `Le pion ${colour} n’est plus épinglé`,
  nowCrossed: (colour) => `Couleur barrée : ${colour}`,
  restored: (colour) => `Couleur rétablie : ${colour}`,
  full: "La ligne est complète. Retirez un pion pour la modifier.",
  unfinished: "Remplissez d’abord toutes les cases.",
};
