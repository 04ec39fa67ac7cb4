import type { Texts } from "../../types";
import { count, number, plural } from "../first/writing";

const tries = (used: number) => count(used, { one: "essai", other: "essais" });
const rounds = (played: number) => count(played, { one: "manche", other: "manches" });
const clock = (seconds: number) =>
  seconds % 60 ? `${seconds} secondes` : count(seconds / 60, { one: "minute", other: "minutes" });
const found = (cracked: number, players: number) =>
  `${cracked} sur ${players} ${plural(cracked, { one: "a trouvé", other: "ont trouvé" })}`;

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
  plan: (planned, seconds) =>
    seconds ? `${rounds(planned)} de ${clock(seconds)}` : `${rounds(planned)} sans chrono`,
  rankingHidden: "classement masqué",
  fullScreen: "Plein écran",
  start: (round) => `Lancer la manche ${round}`,
  chooseSecret: "Choisir le code",
  secretFor: (round) => `Le code de la manche ${round}`,
  secretHelp: "Au vidéoprojecteur, tapez les numéros des couleurs : tout le monde voit où vous cliquez.",
  startedElsewhere: "Cette manche a été lancée dans une autre fenêtre, sans ce code.",
  round: (round, planned) => `Manche ${round} sur ${planned}`,
  roundOver: (round, planned) => `Fin de la manche ${round} sur ${planned}`,
  getReady: "À vos marques",
  cracked: found,
  endRound: "Terminer la manche",
  endTitle: (round) => `Terminer la manche ${round} ?`,
  endDetail: "Tout le monde verra le code. Ceux qui ne l’ont pas trouvé ne marquent rien dans cette manche.",
  endYes: "Terminer",
  sheet: "Résultats",
  sheetFile: (code) => `Pegwise salon ${code}`,
  roundStarts: (round) => `La manche ${round} a commencé.`,
  lastSeconds: "Il reste moins de 30 secondes.",
  roundEnded: (secret, cracked, players) =>
    `La manche est terminée. Le code était ${secret}. ${found(cracked, players)}.`,
};

export const wall: Texts["wall"] = {
  everyone: "Les indices de chacun",
  row: (rows) => `ligne ${rows}`,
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
  coloursLeft: "Couleurs encore possibles",
  slot: (slot) => `Case ${slot}`,
  nobodyCracked: "Personne n’a trouvé",
  nobodyCrackedDetail: "Le code remporte cette manche.",
  standings: "Classement",
  pointsUnit: (points) => plural(points, { one: "point", other: "points" }),
  triesTaken: "Nombre d’essais",
  reviewMine: "Analyser ma partie",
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
  theEnd: "C’est fini",
  thanks: "Bravo à tous !",
  noPoints: "Cette fois, les codes ont gardé leur secret.",
  ownPoints: "Vos points sont sur votre écran.",
  summary: (players, played) => `${count(players, { one: "joueur", other: "joueurs" })} · ${rounds(played)}`,
  lastRound: "Dernière manche",
  playAgain: "Rejouer",
  nextRoom: "Ouvrir le salon suivant",
};

export const roomSettings: Texts["roomSettings"] = {
  rounds: "Manches",
  clock: "Durée de chacune",
  clockOf: (seconds) => (seconds ? clock(seconds) : "Sans chrono"),
  showsRanking: "Afficher le classement",
  showsRankingHelp: "Sinon, chacun ne voit que ses points. Votre fichier de résultats les contient tous.",
  hostPlays: "Je joue aussi",
  hostPlaysHelp: "Les codes sont alors tirés au hasard.",
  ownName: "Votre prénom",
  save: "Enregistrer",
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
  barred: "C’est fait. Cette personne ne peut plus entrer dans ce salon.",
};
