import { translate } from "../../../shared/i18n/translate";

// What each lesson says. {3} is drawn as colour 3's name and peg, in the player's palette.

export const clues = translate(
  {
    title: "Read a clue",
    summary: "Each peg of the secret counts once, even when colours repeat.",
    prompts: [
      "This time you are the referee. Count the pegs with the right colour in the right place first, then those that belong elsewhere.",
      "This guess has {5} twice and {6} twice. What is its clue?",
      "Now the secret repeats its colours too. What is the clue?",
    ],
    explanations: [
      "The second {3} is exact. It uses up the secret’s only {3}, so the first earns nothing. The {1} belongs elsewhere: misplaced.",
      "The first {5} is exact, and the second earns nothing. The secret has one {6}, so two of them earn one misplaced.",
      "The secret has {4} twice, so both count, and the {2} makes three. None is in its place.",
    ],
  },
  {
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
  },
);

export const cover = translate(
  {
    title: "Cover many colours first",
    summary: "Find out which colours are there before you worry about their places.",
    prompts: [
      "A first guess is a question, and a row of one colour asks very little. Play a row with at least three colours.",
      "No key peg at all: there is no {1} and no {2}. Ask about at least three colours that you haven’t tried.",
      "Two empty clues, so only {5} and {6} remain. How many codes are still possible?",
    ],
    explanations: [
      "One wide question, and most codes are gone.",
      "Every peg asked about a colour that might be there, so none was wasted.",
      "Two colours for each of four slots: 2 × 2 × 2 × 2. An empty clue is good news.",
    ],
  },
  {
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
  },
);

export const found = translate(
  {
    title: "Count the pegs found",
    summary: "Exact plus misplaced is how many of your pegs are in the secret.",
    prompts: [
      "Forget the places for a moment. How many pegs of this row are somewhere in the secret?",
      "These rows ask about four colours. How many pegs of the secret are {5} or {6}?",
      "All four pegs are found, and none is in its place. Play a row that could be the secret.",
    ],
    explanations: [
      "One exact and two misplaced make three pegs found. Only one of the four has to go.",
      "Each row found one peg, which makes two. The other two must be in colours that no row has tried.",
      "The same four colours, each in a new place. Once every peg is found, only the order is left.",
    ],
  },
  {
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
  },
);

export const onePeg = translate(
  {
    title: "Change one peg at a time",
    summary: "When you are close, a small change shows which peg the clue meant.",
    prompts: [
      "Two pegs are exact, but which two? Play this row again with just one peg changed.",
      "Only the last peg changed, and the exact count fell. Which colour is in the secret’s last slot?",
      "Only the second peg changed, and the exact count rose. Which colour is in the secret’s second slot?",
    ],
    explanations: [
      "Compare the exact counts. One more: your new peg is right. One fewer: the old one was. The same: neither goes there.",
      "Taking the {4} away lost an exact peg, so it was in its place.",
      "Putting the {6} there gained an exact peg, so that is its place.",
    ],
  },
  {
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
  },
);

export const check = translate(
  {
    title: "Check before you submit",
    summary: "Pretend that your guess is the secret: would each row have had its clue?",
    prompts: [
      "Pretend that the guess below is the secret, and score each row against it. Which row would have had another clue?",
      "Play a row that fits both clues. Check it against each before you submit.",
      "Only one code fits these four rows. Find it, and check it against each.",
    ],
    explanations: [
      "The guess shares its {1} and its {3} with row 2, in the same places. Row 2 would have had two exact pegs, and it had none.",
      "A row that fits every clue can win at once, and if it doesn’t, it still rules out some codes.",
      "It fits every row, so it is the secret. That is the whole method.",
    ],
  },
  {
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
  },
);
