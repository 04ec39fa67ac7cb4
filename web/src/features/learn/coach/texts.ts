import { translate } from "../../../shared/i18n/translate";

export const text = translate(
  {
    coach: "Coach",
    help: "In Classic and Expert, counts the codes left and checks your row. A coached game sets no record.",
    noRecord: "Coached: no record",
  },
  {
    coach: "Coach",
    help: "En Classique et en Expert, compte les codes possibles et vérifie votre ligne. Avec lui, pas de record.",
    noRecord: "Avec le coach : pas de record",
  },
);
