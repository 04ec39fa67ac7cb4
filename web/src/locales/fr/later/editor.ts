import type { Texts } from "../../types";

export const secretPicker: Texts["secretPicker"] = {
  yourCode: "Votre code",
  pickForMe: "Choisir pour moi",
  repeatsRefused: "Avec ces règles, une couleur ne figure qu’une fois dans le code secret.",
  digitsRefused: "Avec ces règles, un chiffre ne figure qu’une fois dans le code secret.",
  hide: "Masquer mon code",
  hideHelp: "Ni affiché, ni lu à voix haute.",
  hiddenPeg: "masqué",
  hiddenCode: (placed, pegs) => `Votre code masqué, ${placed} sur ${pegs}`,
  order: (colours) =>
    `Tapez les numéros des couleurs dans ce champ, ou touchez leurs boutons, rangés dans cet ordre : ${colours}.`,
  colours: "Couleurs",
  anyColour: "Couleur sans nom",
};
