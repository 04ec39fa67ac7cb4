import type { Texts } from "../../types";

export const today: Texts["today"] = {
  neverPlayed: "Jamais joué ? Quatre pions sont cachés. Devinez-les : chaque essai donne un indice.",
  solo: "Autant de parties que vous voulez",
  lesson: "Une première leçon",
  week: (won) => `Réussi ${won} fois ces 7 derniers jours`,
};
