import type { Texts } from "../../types";

export const paging: Texts["paging"] = { more: "Afficher la suite" };

export const forms: Texts["forms"] = {
  missing: (field) => `Remplissez le champ « ${field} ».`,
  show: "Afficher la saisie",
};

export const stepper: Texts["stepper"] = { earlier: "Avant", later: "Après" };

// "1.2K" fits a column, and "1,2 k" is wider.
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export const triesChart: Texts["triesChart"] = {
  short: (games) => compact.format(games),
  column: (what, games) => `${what} : ${games}`,
  lost: "Non trouvé",
  yours: "comme vous",
};

export const share: Texts["share"] = {
  skill: (skill) => `Logique ${skill}`,
  copied: "Copié. Collez-le où vous voulez.",
  copyThis: "Copiez ce texte et envoyez-le",
};
