import type { Texts } from "../../types";
import { list, plural } from "../first/writing";

const listed = (rows: number[]) => list(rows.map(String));

export const assistant: Texts["assistant"] = {
  subtitle: "Pour un vrai plateau de jeu",
  board: "Plateau",
  look: "Ses pions",
  usualLook: "Ceux de Pegwise",
  digits: "Chiffres",
  ownBox: "Ma boîte",
  boxColour: (colour) => `Couleur ${colour}`,
  blank: "trou",
  clues: "Ses indices",
  withMisplaced: "Bien placés et mal placés",
  withFound: "Bien placés et trouvés en tout",
  foundHelp: "« 1 à sa place, 3 trouvés » signifie alors 1 bien placé, 2 mal placés.",
  foundInAll: "trouvés en tout",
  shortlisted: "Le meilleur d’une présélection : il y a trop d’essais pour tous les comparer.",
  fewerFound: (exact, found) =>
    `Cet indice est impossible : les pions trouvés en tout (${found}) comprennent les bien placés (${exact}).`,
  mayCountAll:
    "Si votre jeu compte les bien placés parmi les trouvés, indiquez-le en haut, dans les réglages du plateau.",
  repeatedIn: (rows) =>
    `${plural(rows.length, { one: `La ligne ${listed(rows)} contient`, other: `Les lignes ${listed(rows)} contiennent` })} une répétition, interdite dans un essai sur ce plateau. Modifiez le plateau ou les lignes.`,
  rows: "Lignes saisies",
  edit: (row) => `Modifier la ligne ${row}`,
  remove: (row) => `Supprimer la ligne ${row}`,
  removed: (row) => `Ligne ${row} supprimée`,
  undo: "Rétablir",
  restored: (row) => `Ligne ${row} rétablie`,
  saved: (row, clue) => `Ligne ${row} : ${clue}`,
  entering: (row) => `Ligne ${row} et son indice`,
  editing: (row) => `Modification de la ligne ${row}`,
  add: "Ajouter la ligne",
  save: "Enregistrer la ligne",
  clear: "Effacer",
  clearTitle: "Supprimer toutes les lignes ?",
  clearDetail: "La taille du plateau ne change pas.",
  clearYes: "Les supprimer",
  advice: "Conseil",
  best: "Meilleur essai suivant",
  answer: "C’est forcément",
  cracked: "Trouvé !",
  use: "Le jouer",
  inProgress:
    "Ce sont des lignes d’une partie que vous jouez encore ici. Terminez-la, puis ouvrez son analyse.",
  noCode: "Aucun code ne convient",
  conflict: (rows) =>
    rows.length > 1
      ? `Les lignes ${listed(rows)} se contredisent. Vérifiez leurs pions et leurs indices.`
      : `Aucun code ne donne cet indice à la ligne ${listed(rows)}. Vérifiez ses pions et son indice.`,
  tooManyKeys: (keys, pegs) =>
    `Cet indice est impossible : il compte ${keys} pions, et une ligne n’en a que ${pegs}.`,
  noOtherPlace: (exact) =>
    `Cet indice est impossible : avec ${exact} à la bonne place, le dernier pion n’a nulle part où aller.`,
  tooManyRows: (most) =>
    `L’Assistant accepte ${most} lignes au plus. Supprimez-en une pour ajouter celle-ci.`,
  offBoard: (rows, { pegs, colours }) =>
    `${plural(rows.length, { one: `La ligne ${listed(rows)} ne va`, other: `Les lignes ${listed(rows)} ne vont` })} pas sur un plateau de ${pegs} pions et ${colours} couleurs. Modifiez le plateau ou les lignes.`,
  typedClue: (exact, found) =>
    `${exact} ${plural(exact, { one: "placé", other: "placés" })}\n${found} ${plural(found, { one: "trouvé", other: "trouvés" })}`,
  earlierRows: "Et les lignes déjà saisies ?",
  earlierRowsDetail: "Que comptaient les deux nombres que vous avez saisis pour elles ?",
};
