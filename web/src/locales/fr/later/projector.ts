import type { Texts } from "../../types";
import { count, number, plural } from "../first/writing";
import { span } from "./rooms";

const tries = (used: number) => count(used, { one: "essai", other: "essais" });

export const projector: Texts["projector"] = {
  lobby: "Rejoignez le salon",
  scanOrOpen: "Scannez, ou ouvrez",
  qrCode: "QR code pour rejoindre le salon",
  sendLink: "Envoyer le lien",
  joinAt: "Entrez par",
  joinTitle: "Rejoignez le salon",
  locked: "Le salon est verrouillé",
  onlyThisComputer:
    "Seul cet ordinateur peut ouvrir cette adresse. Pour accueillir des téléphones, relancez Pegwise avec",
  players: "Qui est là",
  nobodyYet: "Les prénoms s’affichent ici au fil des arrivées.",
  here: (players) => count(players, { one: "présent", other: "présents" }),
  rankingHidden: "classement masqué",
  fullScreen: "Plein écran",
  start: (round) => `Lancer la manche ${round}`,
  chooseSecret: "Choisir le secret",
  secretFor: (round) => `Le secret de la manche ${round}`,
  secretHelp: "Au vidéoprojecteur, tapez les numéros des couleurs : tout le monde voit où vous cliquez.",
  startedElsewhere: "Cette manche a été lancée dans une autre fenêtre, sans ce code.",
  cracked: (cracked, players) =>
    `${cracked} sur ${players} ${plural(cracked, { one: "a trouvé", other: "ont trouvé" })}`,
  endRound: "Terminer la manche",
  endTitle: (round) => `Terminer la manche ${round} ?`,
  endDetail: "Tout le monde verra le code. Ceux qui ne l’ont pas trouvé ne marquent rien dans cette manche.",
  endYes: "Terminer",
  sheet: "Résultats",
  sheetFile: (code) => `Pegwise salon ${code}`,
  sheetAsCsv: "Résultats en CSV",
  pause: "Pause",
  resume: "Reprendre",
  isPaused: "En pause",
  missing: (pupils) => count(pupils, { one: "absent", other: "absents" }),
};

export const hostProblems: Texts["hostProblems"] = {
  no_players: "Personne n’est encore là. Attendez un premier nom, ou jouez aussi, dans les réglages.",
  not_the_host: "Seul l’hôte du salon peut le faire.",
  room_started: "La première manche est lancée : les réglages ne peuvent plus changer.",
  round_under_way: "Une manche est en cours. Terminez-la d’abord.",
  wrong_number: "Ce salon a avancé dans une autre fenêtre.",
  secret_not_allowed: "Vous jouez dans ce salon : vous ne pouvez donc pas choisir son code.",
  invalid_rules: "Ces règles ne permettent aucun code. Ajoutez une couleur ou autorisez les répétitions.",
  invalid_code: "Ce code ne suit pas les règles du salon, qui ont pu changer dans une autre fenêtre.",
  invalid_secret: "Ce code ne suit pas les règles du salon, qui ont pu changer dans une autre fenêtre.",
  unknown_player: "Cette personne n’est plus dans le salon.",
};

export const wall: Texts["wall"] = {
  everyone: "Les indices de chacun",
  row: (row) => `ligne ${row}`,
  crackedIn: (used) => `en ${used}`,
  notStarted: "pas commencé",
  stuckCount: (players) => `${players} à l’arrêt depuis une minute`,
  notStartedCount: (players) => `${players} sans essai`,
};

export const wallStates: Texts["wallStates"] = {
  not_started: () => wall.notStarted,
  playing: tries,
  stuck: (used) => `à l’arrêt après ${tries(used)}`,
  cracked: (used) => `trouvé en ${tries(used)}`,
  lost: (used) => `non trouvé après ${tries(used)}`,
  unfinished: (used) => `inachevé après ${tries(used)}`,
};

export const reveal: Texts["reveal"] = {
  secret: "Le code était",
  bestBy: (name, used) => `Comment ${name} a trouvé en ${tries(used)}`,
  best: (used) => `Comment il a été trouvé en ${tries(used)}`,
  rows: "La meilleure partie",
  previousRow: "Ligne précédente",
  nextRow: "Ligne suivante",
  afterRow: (row, before) =>
    `Ligne ${row} : de ${count(before, { one: "code possible", other: "codes possibles" })} à`,
  codesLeft: (codes) => plural(codes, { one: "code restant", other: "codes restants" }),
  lastRow: (row, before) =>
    before === 1 ? `Ligne ${row} : le seul code restant` : `Ligne ${row} : 1 chance sur ${number(before)}`,
  cracked: "Trouvé !",
  theCodesLeft: "Les codes restants",
  coloursLeft: "Encore possible",
  slot: (slot) => `Case ${slot}`,
  nobodyCracked: "Personne n’a trouvé",
  nobodyCrackedDetail: "Le code remporte cette manche.",
  triesTaken: "Nombre d’essais",
  stop: "Arrêter là",
  stopTitle: (round) => `Arrêter après la manche ${round} ?`,
  stopDetail: "Les autres manches ne seront pas jouées. Les points actuels sont définitifs.",
  toPodium: "Voir le podium",
  toEnd: "Terminer",
};

export const podium: Texts["podium"] = {
  title: "Podium",
  places: ["1er", "2e", "3e"],
  andOthers: (others) => `et ${others} autres`,
  tieBreak: "À égalité de points, le temps départage.",
  theEnd: "C’est fini",
  thanks: "Bravo à tous !",
  noPoints: "Cette fois, les codes ont gardé leur secret.",
  ownPoints: "Vos points sont sur votre écran.",
  lastRound: "Dernière manche",
  playAgain: "Rejouer",
  nextRoom: "Ouvrir le salon suivant",
  hostsPoints: (points) => `L’hôte a ${points}.`,
};

export const roomSettings: Texts["roomSettings"] = {
  rounds: "Manches",
  clock: "Durée",
  clockOf: span,
  noClock: "Sans limite",
  showsRanking: "Afficher le classement",
  showsRankingHelp: "Sinon, chacun ne voit que ses points. Votre fichier de résultats les contient tous.",
  hostPlays: "Je joue aussi",
  hostPlaysHelp: "Les codes sont alors tirés au hasard.",
  ownName: "Votre prénom",
  done: "Terminé",
};

export const roomPlayers: Texts["roomPlayers"] = {
  title: "Joueurs",
  lock: "Verrouiller le salon",
  lockHelp: "Plus personne ne peut entrer.",
  find: "Chercher un nom",
  noSuchName: "Personne ne porte ce nom ici.",
  nobody: "Personne n’est encore là.",
  about: (name) => `Joueur : ${name}`,
  name: "Nom",
  rename: "Renommer",
  remove: "Retirer",
  removeHelp: "Cette personne pourra revenir.",
  removed: "C’est fait. Cette personne peut revenir.",
  bar: "Retirer et exclure",
  barHelp: "Cette personne ne pourra plus entrer dans ce salon.",
  barTitle: (name) => `Exclure ${name} ?`,
  barred: "C’est fait. Cette personne ne peut plus entrer dans ce salon.",
  removeWhileLocked: "Cette personne ne pourra pas revenir tant que le salon est verrouillé.",
  removedForNow: "C’est fait.",
  barredList: "Personnes exclues",
  liftBar: "Lever l’exclusion",
  missing: "Absents :",
  freeName: "Libérer ce prénom",
  freeNameHelp: "Après une erreur, ou pour changer d’appareil. Ses parties restent.",
  handover: "Donner cette place à un autre appareil",
  handoverHelp: (name) =>
    `Demandez à ${name} d’entrer sur le nouvel appareil sous un autre nom, puis touchez ce nom ici. ${name} y retrouvera son nom et ses parties.`,
  handedOver: (name) => `${name} a retrouvé sa place, sur le nouvel appareil.`,
};

export const manageRoom: Texts["manageRoom"] = {
  title: "Ce salon",
  name: "Nom du salon",
  nameHelp: "Par exemple « 6B, mardi ». Ses joueurs le voient, et il nomme votre fichier de résultats.",
  save: "Enregistrer",
  delete: "Supprimer le salon",
  deleteTitle: "Supprimer ce salon ?",
  deleteDetail:
    "Ses noms et ses résultats disparaissent pour de bon. Chaque joueur garde ses propres parties.",
  deleted: "Le salon a été supprimé.",
};
