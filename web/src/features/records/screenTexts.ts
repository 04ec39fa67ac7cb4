import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    withRepeats: "With repeats",
    withoutRepeats: "Without repeats",
    none: "No win yet",
    keep: "Ask the browser to keep them",
    kept: "The browser won’t clear them by itself.",
    explanation:
      "A record is your fewest tries; at equal tries, the shorter time. The clock runs from the first peg, while the board is in view. Records stay in this browser and are never sent.",
  },
  {
    withRepeats: "Avec répétitions",
    withoutRepeats: "Sans répétition",
    none: "Pas encore de victoire",
    keep: "Demander au navigateur de les garder",
    kept: "Le navigateur ne les effacera pas de lui-même.",
    explanation:
      "Un record, c’est votre plus petit nombre d’essais et, à égalité, le temps le plus court. Le chrono part au premier pion et ne tourne que si le plateau est affiché. Les records restent dans ce navigateur et ne sont jamais envoyés.",
  },
);
