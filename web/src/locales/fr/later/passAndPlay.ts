import type { Texts } from "../../types";

const score = (names: string[], wins: number[]) => `${names[0]} ${wins[0]} – ${wins[1]} ${names[1]}`;

export const passAndPlay: Texts["passAndPlay"] = {
  explanation:
    "Deux joueurs, un appareil. Chacun compose un code secret, puis vous cherchez à tour de rôle : le moins d’essais l’emporte.",
  nameOf: ["Premier joueur", "Second joueur"],
  player: (number) => `Joueur ${number}`,
  sameNames: "Donnez deux noms différents aux joueurs.",
  score,
  round: (round) => `Manche ${round}`,
  handOver: (name) => `Passez l’appareil à ${name}`,
  lookAway: (name) => `${name}, ne regardez pas pendant le choix du code.`,
  ready: (name) => `Je suis ${name}`,
  setSecret: (name, rival) => `${name}, composez un code pour ${rival}`,
  lockIn: "Verrouiller",
  turnOf: (name) => `À ${name} de jouer`,
  passTo: (name) => `Passer à ${name}`,
  matchingTurn: (name) => `Trouvé ! ${name} a un essai pour égaliser.`,
  playOn: (name) => `Laisser ${name} finir`,
  wins: (name) => `${name} gagne !`,
  nobodyWins: "Personne ne gagne",
  giveUpFirst: (name, rival) =>
    `${name} perd cette manche. Les codes restent cachés le temps que ${rival} finisse : il lui faut encore trouver le code pour gagner.`,
  giveUpLast: (verdict) => `Les deux codes sont dévoilés, et la manche se termine sur « ${verdict} ».`,
  reviewOf: (name) => `Analyse : ${name}`,
  newPlayers: "Changer de joueurs ou de règles",
  startOverTitle: "Commencer un nouveau match ?",
  startOverDetail: "Cette manche et le score seront effacés.",
  startOver: "Nouveau match",
};
