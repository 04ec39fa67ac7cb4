import type { Texts } from "../../types";

export const coaching: Texts["coaching"] = {
  useful: "L’essai peut quand même vous renseigner.",
  tellsNothing: "L’essai ne vous apprendrait rien.",
  twoLeft: "Mieux vaut tenter l’un des deux codes restants.",
  oneLeft: "Il ne reste qu’un code.",
  fits: "Cette ligne respecte tous les indices.",
  clashes: "Cette ligne ne peut pas être le code.",
  hide: "Masquer les codes",
  waiting: "Remplissez une ligne : le coach la compare à vos indices.",
};
