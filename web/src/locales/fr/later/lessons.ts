import type { Texts } from "../../types";
import { count, number } from "../first/writing";

export const cluesLesson: Texts["cluesLesson"] = {
  title: "Lire un indice",
  summary: "Chaque pion du secret ne compte qu’une fois, même si des couleurs se répètent.",
  prompts: [
    "Cette fois, vous arbitrez. Comptez d’abord les pions de la bonne couleur à la bonne place, puis ceux qui vont ailleurs.",
    "Cet essai contient deux fois le {5} et deux fois le {6}. Quel est son indice ?",
    "Ici, le secret répète lui aussi ses couleurs. Quel est l’indice ?",
  ],
  explanations: [
    "Le deuxième {3} est bien placé. Il prend le seul {3} du secret : le premier ne rapporte donc rien. L’{1} va ailleurs : mal placé.",
    "Le premier {5} est bien placé, le second ne rapporte rien. Le secret n’a qu’un {6} : en jouer deux ne donne qu’un mal placé.",
    "Le secret contient deux fois le {4} : les deux comptent, et avec le {2} cela fait trois. Aucun n’est à sa place.",
  ],
};

export const coverLesson: Texts["coverLesson"] = {
  title: "Balayer les couleurs",
  summary: "Cherchez quelles couleurs sont là avant de vous soucier de leur place.",
  prompts: [
    "Un premier essai est une question, et une ligne d’une seule couleur demande bien peu. Jouez au moins trois couleurs.",
    "Aucun pion d’indice : il n’y a ni {1} ni {2}. Essayez au moins trois couleurs nouvelles.",
    "Deux indices vides : il ne reste que le {5} et le {6}. Combien de codes sont encore possibles ?",
  ],
  explanations: [
    "Une seule question large, et la plupart des codes sont éliminés.",
    "Chaque pion portait sur une couleur encore possible : aucun n’a été gaspillé.",
    "Deux couleurs pour chacune des quatre cases : 2 × 2 × 2 × 2. Un indice vide est une bonne nouvelle.",
  ],
};

export const foundLesson: Texts["foundLesson"] = {
  title: "Compter les pions trouvés",
  summary: "Bien placés plus mal placés : c’est le nombre de vos pions qui sont dans le secret.",
  prompts: [
    "Oubliez un instant les places. Combien de pions de cette ligne sont quelque part dans le secret ?",
    "Ces lignes portent sur quatre couleurs. Combien de pions du secret sont en {5} ou en {6} ?",
    "Les quatre pions sont trouvés, mais aucun n’est à sa place. Jouez une ligne qui pourrait être le secret.",
  ],
  explanations: [
    "Un bien placé et deux mal placés font trois pions trouvés. Un seul des quatre est de trop.",
    "Chaque ligne a trouvé un pion, soit deux en tout. Les deux autres sont forcément dans les couleurs jamais essayées.",
    "Les quatre mêmes couleurs, chacune à une nouvelle place. Une fois tous les pions trouvés, il ne reste que l’ordre.",
  ],
};

export const onePegLesson: Texts["onePegLesson"] = {
  title: "Changer un pion à la fois",
  summary: "Près du but, un petit changement révèle de quel pion parlait l’indice.",
  prompts: [
    "Deux pions sont bien placés, mais lesquels ? Rejouez cette ligne en ne changeant qu’un pion.",
    "Seul le dernier pion a changé, et il y a un bien placé de moins. Quelle couleur occupe la dernière case du secret ?",
    "Seul le deuxième pion a changé, et il y a un bien placé de plus. Quelle couleur occupe la deuxième case du secret ?",
  ],
  explanations: [
    "Comparez les bien placés. Un de plus : le nouveau pion est bon. Un de moins : l’ancien l’était. Autant : aucun des deux ne va là.",
    "Retirer le {4} a fait perdre un bien placé : il était donc à sa place.",
    "Poser le {6} a fait gagner un bien placé : c’est donc sa place.",
  ],
};

export const checkLesson: Texts["checkLesson"] = {
  title: "Vérifier avant de valider",
  summary: "Imaginez que votre essai est le secret : chaque ligne aurait-elle eu son indice ?",
  prompts: [
    "Imaginez que l’essai ci-dessous est le secret, et comparez-lui chaque ligne. Laquelle aurait eu un autre indice ?",
    "Jouez une ligne qui respecte les deux indices. Vérifiez-les un par un avant de valider.",
    "Un seul code respecte ces quatre lignes. Trouvez-le, et vérifiez-le sur chacune.",
  ],
  explanations: [
    "L’essai a l’{1} et le {3} aux mêmes places que la ligne 2. Elle aurait eu deux bien placés, or elle n’en a aucun.",
    "Une ligne qui respecte tous les indices peut gagner tout de suite ; sinon, elle élimine encore des codes.",
    "Il respecte toutes les lignes : c’est donc le secret. Voilà toute la méthode.",
  ],
};

export const lessons: Texts["lessons"] = {
  where: (lesson, step, steps) => `Leçon ${lesson} · étape ${step} sur ${steps}`,
  secret: "Secret",
  guess: "Essai",
  answers: "Réponses",
  check: "Vérifier",
  right: "C’est ça",
  wrong: "Ce n’est pas ça. Relisez les indices.",
  wrongExact: "Recomptez les bien placés : même couleur, même case.",
  wrongMisplaced:
    "Le compte des bien placés est bon. Mettez-les de côté, puis associez les autres : chaque pion du secret ne sert qu’une fois.",
  tooFewColours: "Utilisez au moins trois couleurs différentes.",
  triedAlready: "L’une de ces couleurs est déjà éliminée : ce pion ne vous apprendra rien.",
  changed: (pegs) => `Vous avez changé ${count(pegs, { one: "pion", other: "pions" })}. Changez-en un seul.`,
  narrowed: (before, after) => `Codes possibles : ${number(before)} avant, ${number(after)} à présent`,
  nextStep: "Continuer",
  nextLesson: "Leçon suivante",
  toPuzzles: "Tenter une énigme",
};
