import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    pegs: "Pegs",
    colours: "Number of colours",
    attempts: "Attempts",
    repeatsHelp: "The secret may hold a colour more than once.",
    impossible: (pegs: number, colours: number) =>
      `${pegs} pegs from ${colours} colours is impossible without repeats. Add a colour, or allow repeats.`,
    noSecret: "Impossible rules",
    secrets: "Secrets",
    multiplier: "Multiplier",
    bestWin: "Best win",
    paidAttempts: "Attempts beyond 12 earn no extra points.",
    open: "You have a Custom game open",
    openDetail:
      "Finish it, or give it up, before you start one with other rules. Giving up counts as a loss.",
    resume: "Resume it",
    giveUpAndStart: "Give it up and start",
    changeRules: "Change the rules",
  },
  {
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
  },
);
