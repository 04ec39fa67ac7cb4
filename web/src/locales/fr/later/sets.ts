import type { Texts } from "../../types";
import { count } from "../first/writing";

export const firstSteps: Texts["firstSteps"] = {
  exact: "bien placé",
  misplaced: "à déplacer",
  absent: "absent du code",
};

export const sets: Texts["sets"] = {
  puzzles: "Énigmes",
  cupOf: (group) => `Coupe · ${group}`,
  thisWeek: "Coupe de la semaine",
  pitch: "Cinq codes, les mêmes pour tous",
  until: (when) => `jusqu’à ${when}`,
  closed: (when) => `Fin : ${when}`,
  done: (done, all) => `${done} sur ${all}`,
  toDo: (codes, puzzles) =>
    puzzles
      ? count(codes, { one: "énigme à résoudre", other: "énigmes à résoudre" })
      : count(codes, { one: "code à trouver", other: "codes à trouver" }),
  allDone: "Tout est fait !",
  code: (place, puzzle) => `${puzzle ? "Énigme" : "Code"} ${place}`,
  play: (place, puzzle) => `Jouer ${puzzle ? "l’énigme" : "le code"} ${place}`,
  oneFits: "Un seul code convient à ces lignes",
  results: "Voir les résultats",
  standings: "Classement",
  total: "Total",
  howRanked: (missed) => `Le moins d’essais l’emporte. Un code perdu ou non joué compte pour ${missed}.`,
  finishedBy: (people) => `${count(people, { one: "membre a", other: "membres ont" })} fini`,
  yourGames: "Vos parties",
  winners: "Derniers vainqueurs",
  coloursLater: "Les couleurs s’afficheront quand vous aurez fini ce code.",
  tooLate: "La date limite est passée",
  askTeacher: "Si votre professeur repousse la date, vous reprendrez ici.",
  isNew: "Nouveau",
  cupOver: (rank) =>
    rank === 1 ? "Vous avez gagné la coupe !" : `La coupe est finie : vous êtes n° ${rank}`,
  lesson: "Votre classe joue",
  joinLesson: "Rejoindre la séance",
  noWork: "Rien à faire pour votre classe en ce moment.",
  forClass: "Pour votre classe",
};

export const setProblems: Texts["setProblems"] = {
  set_closed: "La date limite est passée.",
  wrong_number: "Finissez d’abord les codes précédents.",
};
