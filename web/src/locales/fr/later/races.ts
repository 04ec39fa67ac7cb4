import type { Texts } from "../../types";

export const raceSearch: Texts["raceSearch"] = {
  pitchDetail: "Vous et quelqu’un de votre niveau. Qui le trouvera en moins d’essais ?",
  lapsed: "La recherche s’est arrêtée pendant votre absence.",
  find: "Trouver un adversaire",
  searching: "Recherche d’un adversaire…",
  stayHere: "Restez sur cette page : la course part dès que quelqu’un est trouvé.",
  askingRival: "On attend votre adversaire…",
  orSomeoneNew: "Sans réponse de sa part, ce sera quelqu’un d’autre.",
  notSearching: "Pas de course pour l’instant",
  offline: "Une course a besoin du serveur, qui est injoignable. La recherche commencera dès son retour.",
  nobodyYet: "Personne pour l’instant",
  meanwhile: "La recherche continue. Ou affrontez l’ordinateur, à votre niveau et sans effet sur votre cote.",
  raceComputer: "Affronter l’ordinateur",
  invitation: (link) => `Une course sur Pegwise, tout de suite ? Même code, quatre minutes. ${link}`,
  duelInstead: "Votre ami n’est pas là ? Envoyez-lui un duel",
  howItGoes: "Le principe",
  rules: [
    "Chacun a 4 minutes et 10 essais pour trouver le même code. Les couleurs peuvent se répéter.",
    "Le moins d’essais l’emporte, puis le meilleur temps.",
    "Jouez votre première ligne en 45 secondes. Vous verrez alors les indices de l’autre, mais pas ses couleurs.",
  ],
  raceFriend: "Course entre amis",
  raceFriendDetail: "Un lien, et c’est parti",
  someoneWaits: "Quelqu’un attend une course",
  friendWaits: "Votre ami attend pour la course",
  sendThis: "Envoyez ce lien à un ami",
  sendLink: "Envoyer le lien",
  newLink: "Créer un nouveau lien",
  waitingFor: (name) => `On attend ${name}…`,
  yourFriend: "votre ami",
  aFriend: "Un ami",
  invitedBy: (name) => `${name} vous propose une course`,
  accept: "C’est parti",
  bothInView: (until) =>
    `La course part dès que vous avez tous deux cette page ouverte. Le lien est valable jusqu’à ${until}.`,
};

export const races: Texts["races"] = {
  race: "Course",
  ratedRace: "Course cotée",
  rival: "Votre adversaire",
  versus: "contre",
  unrated: "Sans cote",
  provisional: (rating) => `${rating}, provisoire`,
  paired: (name, rating) => `Votre adversaire : ${name}, ${rating}. À vos marques.`,
  begun: "La course a commencé. Elle dure 4 minutes.",
  cluesAfterYourRow: "Jouez une ligne pour voir ses indices.",
  noRowYet: "Pas encore de ligne.",
  firstRowWithin: "Jouez une ligne, ou la course est annulée :",
  firstRowSoon: "Jouez vite une ligne, ou la course sera annulée.",
  toBeat: (name, tries, most) => `${name} a trouvé en ${tries}. Pour gagner, trouvez en ${most} au plus.`,
  crackItToWin: (name) => `${name} n’a pas trouvé. Trouvez, et vous gagnez.`,
  winUnlessCracked: (name, tries) => `Vous gagnez, sauf si ${name} trouve en ${tries} au plus.`,
  drawUnlessCracked: (name) => `Match nul, sauf si ${name} trouve.`,
  resultSoon: "Le résultat arrive dès qu’il est certain.",
  giveUpDetail: "Vous perdez si votre adversaire trouve le code ; sinon, c’est un match nul.",
  giveUpCallsOff: "La course sera annulée, et vous attendrez une minute avant la suivante.",
  stale: "Plus de connexion avec la course. Nouvel essai en cours…",

  result: "Résultat de la course",
  calledOff: "Course annulée",
  byTries: (mine, theirs) => `${mine} contre ${theirs}.`,
  byTime: (tries, mine, theirs) => `${tries} chacun, le temps vous départage : ${mine} contre ${theirs}.`,
  seconds: (seconds) => `${seconds}\u00a0s`,
  onlyYouCracked: (name, tries) => `Vous avez trouvé en ${tries}, ${name} n’a pas trouvé.`,
  onlyRivalCracked: (name, tries) => `${name} a trouvé en ${tries}, pas vous.`,
  outrun: (name, tries) => `${name} a trouvé en ${tries} : vous ne pouviez plus faire mieux.`,
  rivalOutrun: (name, tries) => `Vous avez trouvé en ${tries} : ${name} ne pouvait plus faire mieux.`,
  neitherCracked: "Personne n’a trouvé le code.",
  ratingMoved: (before, after) => `Votre cote passe de ${before} à ${after}.`,
  again: "Nouvelle course",
  rivalAsksAgain: (name) => `${name} veut refaire une course.`,

  isOn: "Votre course est lancée !",
  backToRace: "Y retourner",
  hasEnded: "Votre course est finie.",
  seeResult: "Voir le résultat",
  calledOffUnlessRow: (name) => `${name} n’a joué aucune ligne. Sans ligne à temps, la course sera annulée.`,
  change: "variation",
  yourRating: "votre cote",
  yourProvisionalRating: "cote provisoire",
  notYours: "Aucune de vos courses n’est à cette adresse. Seuls ses deux joueurs peuvent ouvrir une course.",
};

export const raceCalledOff: Texts["raceCalledOff"] = {
  you_sent_no_row: () =>
    "Vous n’avez joué aucune ligne en 45 secondes : la prochaine course attendra une minute.",
  rival_sent_no_row: (name) => `${name} n’a joué aucune ligne en 45 secondes.`,
  you_left: () => "Vous avez quitté avant votre première ligne : la prochaine course attendra une minute.",
  rival_left: (name) => `${name} a quitté la course avant de jouer.`,
  outage: () => "Le serveur était arrêté au moment des premières lignes.",
};

export const raceUnrated: Texts["raceUnrated"] = {
  computer: "Une course contre l’ordinateur ne change pas votre cote.",
  called_off: "Votre cote ne change pas.",
  outage: "Votre cote ne change pas : le serveur s’est arrêté pendant la course.",
  daily_limit:
    "Votre cote ne change pas : entre deux mêmes joueurs, seules les trois premières courses du jour comptent.",
  removed: "La modération a retiré cette course du calcul des cotes.",
};

export const raceProblems: Texts["raceProblems"] = {
  race_wait:
    "Votre dernière course a été annulée avant votre première ligne : il faut attendre une minute. La recherche partira ensuite toute seule.",
  restricted: "La modération vous a fermé les duels et les courses. Vos avis de modération disent pourquoi.",
  unknown_invite: "Ce lien ne fonctionne plus : il vaut pour une course, et pendant 15 minutes.",
  invite_taken: "Quelqu’un d’autre a déjà pris ce lien.",
};
