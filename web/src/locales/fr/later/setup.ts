import type { Texts } from "../../types";

export const setup: Texts["setup"] = {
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
