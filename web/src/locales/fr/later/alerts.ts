import type { Texts } from "../../types";

export const alerts: Texts["alerts"] = {
  title: "Du nouveau pour vous",
  won: "Vous avez gagné un duel",
  lost: "Vous avez perdu un duel",
  draw: "Match nul en duel",
  turn: (name) => `${name} a accepté : à vous de jouer`,
  someone: "Quelqu’un",
  triesTo: (mine, theirs) => `${mine} contre ${theirs}`,
  markAllSeen: "Tout marquer comme vu",
  allSeen: "Il n’y a plus rien de nouveau.",
};
