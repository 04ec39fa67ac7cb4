import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    yourCode: "Your code",
    pickForMe: "Pick for me",
    repeatsRefused: "These rules allow each colour only once in a secret.",
    hide: "Hide my code",
    hideHelp: "Neither shown nor read aloud.",
    hiddenPeg: "hidden peg",
    hiddenCode: (placed: number, pegs: number) => `Your hidden code, ${placed} of ${pegs} placed`,
    order: (colours: string) =>
      `Type the colours’ numbers in this field, or press their buttons, which are in this order: ${colours}.`,
    colours: "Colours",
    anyColour: "Unnamed colour",
  },
  {
    yourCode: "Votre code",
    pickForMe: "Choisir pour moi",
    repeatsRefused: "Avec ces règles, une couleur ne figure qu’une fois dans le code secret.",
    hide: "Masquer mon code",
    hideHelp: "Ni affiché, ni lu à voix haute.",
    hiddenPeg: "masqué",
    hiddenCode: (placed, pegs) => `Votre code masqué, ${placed} sur ${pegs}`,
    order: (colours) =>
      `Tapez les numéros des couleurs dans ce champ, ou touchez leurs boutons, rangés dans cet ordre : ${colours}.`,
    colours: "Couleurs",
    anyColour: "Couleur sans nom",
  },
);
