import type { Texts } from "../../types";

export const home: Texts["home"] = {
  pitch: "Trouvez le code",
  pitchDetail: "Quatre pions sont cachés. Démasquez-les grâce aux indices de chaque essai.",
  resume: "Reprendre",
  modes: "Modes de jeu",
  solo: "4 pions, 12 essais",
  unrankedOpen: "Partie hors classement",
  unrankedToo: "Et une partie hors classement",
  classic: "4 pions, 6 couleurs",
  expert: "5 pions, 8 couleurs",
  practice: "Sans limite, avec aide",
  custom: "Vos propres règles",
  archive: "Les anciens codes",
  tryMyCode: "Défiez un ami par lien",
  assistant: "Pour un vrai plateau",
  advises: "Conseille un essai",
  forPoints: "Rapporte des points",
  forRecords: "Pour les records",
  unscored: "Sans points",
  record: (tries) => `Record : ${tries}`,
  resumeAt: (row) => `Reprendre ligne ${row}`,
};
