import type { Texts } from "../../types";

export const site: Texts["site"] = {
  nextCode: "Un nouveau code arrive à minuit, heure de Paris.",
  passAndPlay: "À deux, sur un seul appareil",
};

export const embed: Texts["embed"] = {
  modes: "Modes",
  notKept: "Ce navigateur ne garde rien pour ce cadre : les records disparaîtront à la fermeture de la page.",
  unknown: (option, choices) => `Dans l’adresse de ce cadre, « ${option} » doit valoir l’un de : ${choices}.`,
};

export const recordsFile: Texts["recordsFile"] = {
  title: "Dans un fichier",
  explanation: "Pour garder vos records, leçons, énigmes et réglages, ou les emporter sur un autre appareil.",
  save: "Enregistrer",
  open: "Lire un fichier",
  read: "Le fichier a été lu. Entre deux records, le meilleur reste.",
  tooLarge: "Ce fichier dépasse 1 Mo : ce ne sont pas des records de Pegwise. Rien n’a changé.",
  foreign: "Ce n’est pas un fichier complet de records de Pegwise. Rien n’a changé.",
  newer: "Une version plus récente de Pegwise a enregistré ce fichier. Rechargez la page, puis réessayez.",
  damaged: "Les records de ce fichier sont abîmés. Rien n’a changé.",
};
