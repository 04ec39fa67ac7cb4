import type { Texts } from "../../types";
import { count, number } from "../first/writing";

const some = (colour: string) => (/^[aeéhiou]/.test(colour) ? `d’${colour}` : `de ${colour}`);

export const certainties: Texts["certainties"] = {
  places: ["premier", "deuxième", "troisième", "quatrième", "cinquième", "sixième"],
  amounts: ["une", "deux", "trois", "quatre", "cinq", "six"],
  absent: (colours) => `pas ${colours.map(some).join(", ni ")}`,
  at: (colour, place) => `${colour} en ${place}`,
  not_at: (colour, places) => `pas ${some(colour)} en ${places.join(", ni en ")}`,
  exactly: (colour, amount) => `${colour} exactement ${amount} fois`,
  at_least: (colour, amount) => `${colour} au moins ${amount} fois`,
  at_most: (colour, amount) => `${colour} au plus ${amount} fois`,
};

export const review: Texts["review"] = {
  title: "Analyse",
  rows: "Ligne par ligne",
  won: (tries) => `Trouvé en ${count(tries, { one: "essai", other: "essais" })}`,
  lost: (tries) => `Non trouvé après ${count(tries, { one: "essai", other: "essais" })}`,
  averages: (skill, luck) => `Logique ${skill} · Chance ${luck}`,
  codes: (before, after) => `Codes possibles : de ${number(before)} à ${number(after)}`,
  skill: "Logique",
  luck: "Chance",
  better: "Mieux :",
  betterProbe: "Mieux, pour sonder :",
  hinted: "Donné par l’aide :",
  playedBy: (player) => `Joué par ${player}`,
  certain: "Désormais certain",
  retry: "Rejouer d’ici",
  retryRow: (row) => `Rejouer d’ici : ligne ${row}`,
  retrying: (row) => `Reprise à la ligne ${row}`,
  backToReview: "Retour à l’analyse",
  legend: "Comment lire ces chiffres",
  arrowMeans: "La flèche va des codes possibles avant la ligne à ceux qui restent après.",
  skillMeans:
    "indique à quel point votre essai élimine des codes en moyenne, quel que soit le secret : à 100, on ne fait pas mieux.",
  luckMeans:
    "indique si l’indice vous a souri : 50 est ordinaire, et à 90, neuf secrets sur dix vous auraient moins aidé.",
  probeMeans:
    "Sonder, c’est jouer une ligne qui ne peut pas être le code : ses cases, même connues, testent ce qui reste.",
  firstRowsOnly: (rows) =>
    `Logique, chance et certitudes portent sur les ${rows} premières lignes. Les suivantes montrent les codes possibles.`,
  shortlisted:
    "Ce plateau offre trop d’essais pour tous les comparer : certaines lignes l’ont été à une présélection. Les codes possibles sont comptés exactement.",
  noRows: "Cette partie n’a aucune ligne à analyser.",
  damaged: "Impossible d’ouvrir cette analyse",
  damagedDetail: "Son adresse est incomplète ou mal recopiée. Rouvrez-la depuis la partie.",
};
