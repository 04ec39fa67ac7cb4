import type { Texts } from "../../types";

export const recordList: Texts["recordList"] = {
  withRepeats: "Avec répétitions",
  withoutRepeats: "Sans répétition",
  none: "Pas encore de victoire",
};

export const recordsHelp: Texts["recordsHelp"] = {
  keep: "Demander au navigateur de les garder",
  kept: "Le navigateur ne les effacera pas de lui-même.",
  explanation:
    "Un record, c’est votre plus petit nombre d’essais et, à égalité, le temps le plus court. Le chrono part au premier pion et ne tourne que si le plateau est affiché. Les records restent dans ce navigateur et ne sont jamais envoyés.",
};
