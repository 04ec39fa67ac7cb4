import type { Texts } from "../../types";

export const alerts: Texts["alerts"] = {
  title: "Du nouveau pour vous",
  won: "Vous avez gagné un duel",
  lost: "Vous avez perdu un duel",
  draw: "Match nul en duel",
  challenge: (name) => `${name} vous défie`,
  rematch: (name) => `${name} demande une revanche`,
  turn: (name) => `${name} a accepté : à vous de jouer`,
  aGuest: "Un invité",
  triesTo: (mine, theirs) => `${mine} contre ${theirs}`,
  seeIt: "Voir",
  markAllSeen: "Tout marquer comme vu",
  allSeen: "Il n’y a plus rien de nouveau.",
};
