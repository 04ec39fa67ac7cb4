import type { Texts } from "../../types";

export const worksheets: Texts["worksheets"] = {
  title: "Fiches",
  print: "Imprimer",
  level: "Niveau",
  blank: "Grilles vierges",
  each: "Énigmes par page",
  pages: "Pages différentes",
  key: "Corrigé",
  keyHelp: "Avec le raisonnement, sur des pages à part.",
  others: "D’autres énigmes",
  name: "Prénom",
  findTheCode: (page) => `Trouvez le code · fiche ${page}`,
  keyOf: (page) => `Corrigé · fiche ${page}`,
  blankTitle: "Trouvez le code",
  madeOf: (pegs, repeats) =>
    `Le code a ${pegs} de ces formes, ${repeats ? "peut-être plusieurs fois la même" : "toutes différentes"} :`,
  exact: "une est bien placée",
  misplaced: "une est bonne, mais mal placée",
  shapesAreColours: "Sur papier, chaque couleur est une forme.",
};
