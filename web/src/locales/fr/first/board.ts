import type { Texts } from "../../types";
import { editor } from "./editor";
import { count } from "./writing";

const inDigits = (sentence: string) =>
  sentence
    .replace("couleur pour la", "couleur pour le")
    .replace("une couleur", "un chiffre")
    .replace("sa couleur", "son chiffre");

export const howToPlay: Texts["howToPlay"] = {
  goal: "Trouvez la rangée de pions cachée. Chaque ligne validée reçoit un indice :",
  exact: "Bien placé",
  exactMeans: "bonne couleur, bonne place",
  misplaced: "Mal placé",
  misplacedMeans: "bonne couleur, autre place",
  anonymous: "L’indice ne dit jamais de quels pions il s’agit.",
  gotIt: "Compris",
  controls: "Commandes",
  touch: [
    "Touchez une couleur pour la poser, un pion pour le retirer, une case vide pour la remplir en premier.",
    "Touchez une ligne déjà jouée pour la copier.",
    "Avec le crayon, un appui long ou un clic droit : barrez une couleur, ou épinglez un pion pour la ligne suivante.",
  ],
  keys: "Clavier",
  keyNames: ["← →", "↑ ↓", "Retour arrière", "Entrée", "C", "H", "X"],
  pegUses: ["poser une couleur", "choisir une case", "changer sa couleur"],
  keyUses: [
    "retirer un pion",
    "envoyer la ligne",
    "copier la dernière ligne",
    "épingler un pion",
    "puis un chiffre : le barrer",
  ],
};

export const bulls: Texts["bulls"] = {
  clue: ({ exact, misplaced }) =>
    `${count(exact, { one: "taureau", other: "taureaux" })}, ${count(misplaced, { one: "vache", other: "vaches" })}`,
  goal: "Trouvez les chiffres cachés, tous différents. Chaque ligne validée reçoit un indice :",
  exact: "Taureau",
  exactMeans: "bon chiffre, bonne place",
  misplaced: "Vache",
  misplacedMeans: "bon chiffre, autre place",
  anonymous: "L’indice ne dit jamais de quels chiffres il s’agit.",
  touch: howToPlay.touch.map(inDigits),
  pegUses: howToPlay.pegUses.map(inDigits),
  notesHelp: inDigits(editor.notesHelp),
  repeated: (digit) => `Ici, un essai ne répète aucun chiffre : ${digit} y figure plusieurs fois.`,
};

export const board: Texts["board"] = {
  guesses: "Essais",
  rows: "Plateau",
  row: (row) => `Ligne ${row}`,
  currentRow: (row, attempts) => `Ligne ${row}${attempts ? ` sur ${attempts}` : ""}`,
  copyRow: (row) => `Copier la ligne ${row}`,
  sending: "Envoi",
  notSent: "Non envoyée",
  noConnection: "Pas de connexion. Votre ligne est enregistrée et partira toute seule.",
  needsServer: "Le serveur est injoignable, et c’est lui qui détient le code de cette partie.",
  slow: "Le serveur tarde à répondre.",
  slowRow: "Le serveur tarde à répondre. Votre ligne est enregistrée et partira toute seule.",
  lastAttempt: "Dernier essai",
  menu: "Menu",
  giveUp: "Abandonner",
  giveUpTitle: "Abandonner la partie ?",
  giveUpEnds: "La partie s’arrête, et le code sera dévoilé.",
  giveUpLoses: "Elle comptera comme une défaite, et le code sera dévoilé.",
  repeatTitle: "Rejouer cette ligne ?",
  repeatDetail: (row) => `La ligne ${row} était identique : vous obtiendrez le même indice.`,
  repeatYes: "La rejouer",
  won: (tries) => `Trouvé en ${count(tries, { one: "essai", other: "essais" })} !`,
  lost: "Pas cette fois",
  secretWas: "Le code était",
  review: "Analyse",
  playAgain: "Rejouer",
};

export const unplayedRow: Texts["unplayedRow"] = {
  movedOn:
    "La partie a avancé dans un autre onglet ou sur un autre appareil : votre ligne n’a pas été jouée.",
  timeRanOut: "Le délai de cette partie était écoulé : votre ligne n’a pas été jouée.",
  alreadyEnded: "Cette partie était déjà terminée : votre ligne n’a pas été jouée.",
  replaced: "Cette partie n’est plus en cours : votre ligne n’a pas été jouée.",
  closedAndReplaced: "La journée était close : votre ligne n’a pas été jouée. Voici la partie d’aujourd’hui.",
};
