import { count, number } from "../../../shared/i18n/format";
import { translate } from "../../../shared/i18n/translate";

export const text = translate(
  {
    title: "Review",
    rows: "Row by row",
    won: (tries: number) => `Cracked in ${count(tries, "try", "tries")}`,
    lost: (tries: number) => `Not cracked after ${count(tries, "try", "tries")}`,
    averages: (skill: number, luck: number) => `Skill ${skill} · Luck ${luck}`,
    codes: (before: number, after: number) => `Codes left: from ${number(before)} to ${number(after)}`,
    skill: "Skill",
    luck: "Luck",
    better: "Better:",
    betterProbe: "Better, as a probe:",
    hinted: "Known from hints:",
    playedBy: (player: string) => `Played by ${player}`,
    certain: "Now certain",
    retry: "Retry from here",
    retryRow: (row: number) => `Retry from here: row ${row}`,
    retrying: (row: number) => `Retry from row ${row}`,
    backToReview: "Back to the review",
    legend: "What the figures mean",
    arrowMeans: "The arrow goes from the codes that were possible before the row to those left after it.",
    skillMeans:
      "says how well your guess narrows the codes down on average, whatever the secret: 100 is as good as it gets.",
    luckMeans: "says how kind the clue was: 50 is ordinary, and 90 beats nine possible secrets in ten.",
    probeMeans: "A probe can’t be the code: it uses its slots, even known ones, to ask about what is left.",
    firstRowsOnly: (rows: number) =>
      `Skill, luck and certainties cover the first ${rows} rows. Later rows show the codes left.`,
    noRows: "This game has no row to review.",
    damaged: "This review can’t be opened",
    damagedDetail: "Part of its address is missing or mistyped. Open it again from the game or the history.",
  },
  {
    title: "Analyse",
    rows: "Ligne par ligne",
    won: (tries) => `Trouvé en ${count(tries, "essai")}`,
    lost: (tries) => `Non trouvé après ${count(tries, "essai")}`,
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
    noRows: "Cette partie n’a aucune ligne à analyser.",
    damaged: "Impossible d’ouvrir cette analyse",
    damagedDetail: "Son adresse est incomplète ou mal recopiée. Rouvrez-la depuis la partie ou l’historique.",
  },
);
