import type { Texts } from "../../types";

export const coach: Texts["coach"] = {
  coach: "Coach",
  help: "Compte les codes possibles et vérifie votre ligne, dans les modes qui le permettent. Avec lui, pas de record.",
  noRecord: "Avec le coach : pas de record",
};
