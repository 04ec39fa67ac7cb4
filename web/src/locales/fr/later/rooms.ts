import type { Texts } from "../../types";
import { count, number } from "../first/writing";

export const span = (seconds: number) =>
  seconds % 60 ? `${seconds} secondes` : count(seconds / 60, { one: "minute", other: "minutes" });

export const rooms: Texts["rooms"] = {
  pitch: "Un seul code, tous en même temps",
  pitchDetail: "De 2 à 200 personnes. Projetez votre écran : chacun le scanne et donne son prénom.",
  host: "Animer un salon",
  joinTitle: "Rejoindre un salon",
  code: "Code du salon",
  codeHelp: "Les 6 caractères affichés par l’hôte, ou le lien.",
  join: "Rejoindre",
  myRooms: "Vos salons",
  youHost: "vous l’animez",
  lobby: "Pas commencé",
  finished: "Terminé",
  named: (code) => `Salon ${code}`,
  players: (players) => count(players, { one: "joueur", other: "joueurs" }),
  schedule: (rounds, seconds) =>
    `${count(rounds, { one: "manche", other: "manches" })}${seconds ? ` de ${span(seconds)}` : ", sans limite de temps"}`,

  yourName: "Votre prénom",
  nameHelp: "Il n’est visible que dans ce salon.",
  removed: "L’hôte vous a fait sortir de ce salon. Vous pouvez y revenir.",
  closed: "Ce salon a été fermé.",
  toNextRoom: "Aller au salon suivant",

  youAreIn: "Vous y êtes",
  waitingForStart: "L’hôte va bientôt lancer la partie…",
  whoIsHere: "Qui est là",
  crowd: "Le salon se remplit. Cherchez votre nom sur l’écran de l’hôte.",
  stale: "Plus de connexion avec le salon. Nouvel essai en cours…",

  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  getReady: "À vos marques",
  rivals: "Les indices des autres",
  latestClues: "Les derniers indices des autres",
  allClues: "Afficher tous leurs indices",
  onRow: (row) => `ligne ${row}`,
  crackedIn: (tries) => `trouvé en ${tries}`,
  notCracked: "pas trouvé",
  giveUpDetail: "Cette manche ne vous rapportera rien. Le code sera dévoilé quand elle finira.",
  keepItSecret: "Gardez-le pour vous ! Votre analyse arrive à la fin de la manche.",
  secretLater: "Le code et votre analyse arrivent à la fin de la manche.",
  waitingForOthers: "Les autres cherchent encore…",
  timeIsUp: "Temps écoulé !",

  joinedAfter: "Cette manche s’est jouée sans vous",
  waitingForRound: (round) => `L’hôte va bientôt lancer la manche ${round}…`,
  standings: "Classement",
  yourPoints: "Vos points",
  rankingHidden: "L’hôte a masqué le classement.",
  standing: (rank, players, points) =>
    `${rank}${rank === 1 ? "re" : "e"} place sur ${number(players)}, avec ${points}`,
  total: (points) => `${points} en tout`,
  yourRows: "Vos essais",
  bestGame: "Meilleure partie",
  finalResult: "Résultat final",
  mayPlayAgain: "Si l’hôte relance une partie, vous en serez.",

  roundBegins: (round) => `La manche ${round} est lancée !`,
  backToRoom: "Revenir au salon",
  report: "Signaler un nom ou le salon",
  leave: "Quitter le salon",
  leaveTitle: "Quitter ce salon ?",
  leaveDetail: "Vous pourrez revenir avec son code, sans perdre vos points.",
  roundEnded: (round) => `La manche ${round} est terminée. Voici la manche ${round + 1}.`,
  keptUntil: (day) => `Conservé jusqu’au ${day}`,
  podiumSoon: "Regardez l’écran de l’hôte : le podium arrive.",
  myGames: "Mes parties",
  underWay: "En cours",
  earlierRounds: "Analyser une manche",
  paused: "En pause. Votre temps est conservé.",
  withItsClass: "Conservé avec sa classe",
  notForPupils: "Un élève n’entre que dans les séances de sa classe.",
};

export const roomClock: Texts["roomClock"] = { left: "Temps restant", elapsed: "Temps passé" };

export const roomNews: Texts["roomNews"] = {
  getReady: (round) => `À vos marques pour la manche ${round}.`,
  begun: (round, seconds) => `La manche ${round} a commencé.${seconds ? ` Elle dure ${span(seconds)}.` : ""}`,
  lastSeconds: (seconds) => `Plus que ${seconds} secondes.`,
  roundOver: (round) => `La manche ${round} est terminée.`,
  lastRoundOver: "La dernière manche est terminée.",
};

export const roomProblems: Texts["roomProblems"] = {
  malformed_code: "Le code d’un salon a 6 lettres ou chiffres, comme K7M 4QX.",
  unknown_room:
    "Aucun salon n’a ce code. Vérifiez-le sur l’écran de l’hôte ; un ancien salon a pu être supprimé.",
  not_in_room: "Vous n’êtes pas dans ce salon.",
  removed_from_room: "L’hôte vous a fait sortir de ce salon.",
  barred: "L’hôte vous a fait sortir de ce salon, et vous ne pouvez pas y revenir.",
  room_locked: "L’hôte a verrouillé ce salon. Demandez-lui de le rouvrir.",
  room_finished: "La dernière manche de ce salon est terminée.",
  host_not_playing: "Vous animez ce salon. Pour jouer aussi, indiquez-le dans ses réglages.",
  room_full: ({ rule }) =>
    rule === "passed_through"
      ? "Trop de monde est passé par ce salon. Demandez à l’hôte d’en ouvrir un autre."
      : "Ce salon est complet : il accueille 200 joueurs.",
  name_taken:
    "Quelqu’un porte déjà ce nom ici. Ajoutez une lettre, comme l’initiale du nom de famille. Si c’est vous sur un autre appareil, l’hôte pourra ensuite vous rendre votre place.",
};
