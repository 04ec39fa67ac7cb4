import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    repeatsHelp: "The secret may hold a colour more than once.",
    repeatsLater: "This game has begun, so the change applies to the next one.",
    hint: "Hint",
    hintsLeft: (left: number) => `Hint, ${left} left`,
    hinted: (colour: string, slot: number) => `Hint: ${colour} in slot ${slot}`,
    hints: "Hints",
    sum: (left: number, multiplier: string) => `(100 + 10 × ${left} left) × ${multiplier}`,
    unscored: "Unscored",
    gone: "It has been replaced on another device, or another player is using this one.",
    cannotOpen: "This game can’t be opened",
  },
  {
    repeatsHelp: "Le code secret peut contenir plusieurs fois la même couleur.",
    repeatsLater: "La partie est commencée : le changement vaudra pour la suivante.",
    hint: "Aide",
    hintsLeft: (left) => `Aide, encore ${left}`,
    hinted: (colour, slot) => `Aide : ${colour} en case ${slot}`,
    hints: "Aides",
    sum: (left, multiplier) => `(100 + 10 × ${left} en réserve) × ${multiplier}`,
    unscored: "Sans points",
    gone: "Elle a été remplacée sur un autre appareil, ou un autre joueur utilise celui-ci.",
    cannotOpen: "Impossible d’ouvrir cette partie",
  },
);
