import type { Texts } from "../../types";

export const presets: Texts["presets"] = {
  children: "Enfants",
  standard: "Standard",
  blanks: "Avec trous",
  super: "Super",
  "super-blanks": "Super avec trous",
  giant: "Géant",
  lock: "Énigme du cadenas",
  "bulls-and-cows": "Taureaux et vaches",
};

export const setup: Texts["setup"] = {
  presets: "Plateaux connus",
  blanksHelp: "Un trou se joue comme une couleur de plus.",
  distinct: "Essais sans répétition",
  distinctHelp:
    "Un essai ne contient pas deux fois la même couleur. À dix couleurs, c’est Taureaux et vaches.",
  pegs: "Pions",
  colours: "Nombre de couleurs",
  attempts: "Essais permis",
  repeatsHelp: "Le code secret peut contenir plusieurs fois la même couleur.",
  impossible: (pegs, colours) =>
    `${pegs} pions avec ${colours} couleurs, c’est impossible sans répétition. Ajoutez une couleur ou autorisez les répétitions.`,
  noSecret: "Règles impossibles",
  secrets: "Codes",
  multiplier: "Coefficient",
  bestWin: "Gain max.",
  paidAttempts: "Au-delà de 12, les essais ne rapportent pas plus de points.",
  open: "Une partie personnalisée est en cours",
  openDetail:
    "Terminez-la ou abandonnez-la avant d’en lancer une avec d’autres règles. Un abandon compte comme une défaite.",
  resume: "La reprendre",
  giveUpAndStart: "L’abandonner et commencer",
  changeRules: "Changer les règles",
};

export const difficultyNames: Texts["difficultyNames"] = {
  beginner: "Débutant",
  standard: "Standard",
  advanced: "Avancé",
  expert: "Expert",
};
