import type { Texts } from "../../types";

export const coach: Texts["coach"] = {
  coach: "Coach",
  help: "En Classique et en Expert, compte les codes possibles et vérifie votre ligne. Avec lui, pas de record.",
  noRecord: "Avec le coach : pas de record",
};
