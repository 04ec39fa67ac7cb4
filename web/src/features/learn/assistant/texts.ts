import type { Board } from "../../../rules/board";
import { locale } from "../../../shared/i18n/format";
import { translate } from "../../../shared/i18n/translate";

const listed = (rows: number[]) => new Intl.ListFormat(locale()).format(rows.map(String));

export const text = translate(
  {
    subtitle: "For a game on a real board",
    board: "Board",
    rows: "Rows entered",
    edit: (row: number) => `Edit row ${row}`,
    remove: (row: number) => `Remove row ${row}`,
    removed: (row: number) => `Row ${row} removed`,
    undo: "Undo",
    restored: (row: number) => `Row ${row} is back`,
    saved: (row: number, clue: string) => `Row ${row}: ${clue}`,
    entering: (row: number) => `Row ${row} and its clue`,
    editing: (row: number) => `Editing row ${row}`,
    add: "Add the row",
    save: "Save the row",
    clear: "Clear",
    clearTitle: "Remove all the rows?",
    clearDetail: "The board’s size stays as it is.",
    clearYes: "Remove them",
    advice: "Advice",
    best: "Best next guess",
    answer: "It can only be",
    cracked: "Cracked!",
    use: "Use it",
    inProgress: "These are rows of a game that you are still playing here. Finish it, then open its review.",
    noCode: "No code fits",
    conflict: (rows: number[]) =>
      rows.length > 1
        ? `Rows ${listed(rows)} contradict each other. Check their pegs and clues.`
        : `No code gives row ${listed(rows)} that clue. Check its pegs and its clue.`,
    tooManyKeys: (keys: number, pegs: number) =>
      `This clue is impossible: it counts ${keys} pegs, and a row has only ${pegs}.`,
    noOtherPlace: (exact: number) =>
      `This clue is impossible: with ${exact} exact, the last peg has no other place to go.`,
    tooManyRows: (most: number) => `The Assistant takes at most ${most} rows. Remove one to add this one.`,
    offBoard: (rows: number[], { pegs, colours }: Board) =>
      `${rows.length > 1 ? `Rows ${listed(rows)} don’t` : `Row ${listed(rows)} doesn’t`} fit a board of ${pegs} pegs and ${colours} colours. Change the board or the rows.`,
  },
  {
    subtitle: "Pour un vrai plateau de jeu",
    board: "Plateau",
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
      `${rows.length > 1 ? `Les lignes ${listed(rows)} ne vont` : `La ligne ${listed(rows)} ne va`} pas sur un plateau de ${pegs} pions et ${colours} couleurs. Modifiez le plateau ou les lignes.`,
  },
);
