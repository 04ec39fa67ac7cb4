import type { Texts } from "../../types";
import { count } from "../first/writing";

export const merge: Texts["merge"] = {
  title: "Un invité a joué ici",
  question: (nickname) => `Fusionner l’invité de cet appareil avec le compte ${nickname} ?`,
  comes: "Ce qui serait ajouté",
  games: (games, points) =>
    `${count(games, { one: "partie", other: "parties" })}, soit ${count(points, { one: "point", other: "points" })}`,
  invites: (invites) => count(invites, { one: "invitation", other: "invitations" }),
  groups: (groups) => count(groups, { one: "groupe", other: "groupes" }),
  rooms: (rooms) => count(rooms, { one: "salon", other: "salons" }),
  passDays: (days) => `${count(days, { one: "jour", other: "jours" })} de Pass`,
  passForGood: "Le Pass, pour toujours",
  notices: (notices) => `${count(notices, { one: "avis", other: "avis" })} de modération`,
  suspend: "Une suspension : votre compte serait suspendu",
  restrict_duels: "Une restriction : pas de duels en ligne",
  restrict_groups: "Une restriction : pas de groupes, ni de salons à animer",
  restrict_leaderboards: "Une restriction : pas de classements",
  nothingComes: "Rien.",
  dropped: "Ce qui serait abandonné",
  account_has_one: "Le compte garde sa propre partie.",
  hostWatches: "Vous animeriez ce salon, sans y jouer.",
  seat: (name, room) => `Le nom « ${name} » dans le salon ${room}`,
  seatKept: (name) => `Vous n’y auriez plus qu’une place, sous le nom « ${name} ».`,
  between_the_two: (points) =>
    `Un duel entre les deux ne compte pas${points ? ` : le compte perd ${count(points, { one: "point", other: "points" })}` : ""}.`,
  more: (games) => `Et ${count(games, { one: "autre partie", other: "autres parties" })}.`,
  nothingDropped: "Rien. Votre compte garde tout ce qu’il a.",
  merge: "Fusionner",
  keepApart: "Garder à part",
  help: "Une fusion est définitive. Gardé à part, l’invité reste sur cet appareil, et vous le retrouvez en vous déconnectant.",
  merged: "L’invité a rejoint votre compte.",
};

export const weakPasswords: Texts["weakPasswords"] = {
  too_short: (least) => `Ce mot de passe est trop court : il faut au moins ${least} caractères.`,
  entirely_numeric: "Un mot de passe ne peut pas contenir que des chiffres.",
  too_similar: "Ce mot de passe ressemble trop à votre pseudo.",
  too_common: "Ce mot de passe est trop courant, donc facile à deviner.",
};

export const accountProblems: Texts["accountProblems"] = {
  wrong_credentials: "Le pseudo ou le mot de passe est incorrect.",
  wrong_password: "Le mot de passe est incorrect.",
  wrong_recovery_code: "Le pseudo ou le code de secours est incorrect. Un code ne sert qu’une fois.",
  already_an_account: "Vous utilisez déjà un compte.",
  not_an_account: "Aucun compte n’est connecté.",
};

export const accounts: Texts["accounts"] = {
  signUp: "Créer un compte",
  signUpDetail: "Tout ce que vous avez joué en invité est conservé. Aucune adresse e-mail n’est demandée.",
  signIn: "Se connecter",
  signedInAs: (nickname) => `Vous utilisez le compte ${nickname}.`,
  haveAccount: "J’ai déjà un compte",
  forgot: "J’ai oublié mon mot de passe",
  password: "Mot de passe",
  currentPassword: "Mot de passe actuel",
  newPassword: "Nouveau mot de passe",
  passwordHelp: "Au moins 8 caractères. Quelques mots sans rapport entre eux font l’affaire.",
  sessionEnded: "Votre session a pris fin.",
  sessionEndedDetail: "Connectez-vous pour reprendre vos parties. Rien n’est envoyé avant votre choix.",
  playAsGuest: "Jouer en invité",
  waitingGuest: "Fusionner l’invité de cet appareil",
  backToGuest: "Cet appareil retrouve son invité.",
  recover: "Récupérer un compte",
  recoverDetail:
    "Si vous avez aussi perdu le code de secours, la personne qui héberge ce jeu peut réinitialiser votre mot de passe.",
  setPassword: "Enregistrer le mot de passe",
  recoveryCode: "Code de secours",
  keepCode: "Conservez ce code",
  keepCodeDetail:
    "Il vous rendra votre compte si vous oubliez votre mot de passe. Il ne sert qu’une fois et ne sera plus affiché.",
  copy: "Copier",
  copied: "Copié.",
  copyByHand: "Le code est sélectionné : copiez-le avec la commande de votre appareil.",
  saveFile: "Télécharger",
  codeSaved: "Je l’ai mis de côté",
  changePassword: "Changer de mot de passe",
  changePasswordDetail: "Vos autres appareils seront déconnectés.",
  passwordChanged: "Mot de passe modifié.",
  newCode: "Nouveau code de secours",
  newCodeDetail: "L’ancien code ne fonctionnera plus.",
  showNewCode: "Afficher un nouveau code",
  signOut: "Se déconnecter",
  signOutEverywhere: "Se déconnecter partout",
  signOutEverywhereDetail: "Tous vos appareils, celui-ci compris, devront se reconnecter.",
  signedOut: "Déconnexion effectuée.",
  data: "Vos données",
  dataDetail: "Un seul fichier réunit tout ce que le serveur conserve à votre sujet.",
  noData: "Le serveur ne conserve rien à votre sujet.",
  export: "Exporter mes données",
  delete: "Supprimer mes données",
  deleteDetail:
    "Votre profil, vos parties, vos points et vos rangs sont supprimés, et vous quittez vos groupes. Vos adversaires gardent leurs propres résultats. C’est définitif.",
  deleteForGood: "Tout supprimer définitivement",
  deleted: "Tout ce qui vous concernait a été supprimé.",
};
