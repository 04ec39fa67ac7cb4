import { count } from "../first/writing";

export const merge = {
  title: "A guest has played here",
  question: (nickname: string) => `Merge this device’s guest into ${nickname}?`,
  comes: "What would come",
  games: (games: number, points: number) =>
    `${count(games, { one: "game", other: "games" })}, worth ${count(points, { one: "point", other: "points" })}`,
  invites: (invites: number) => count(invites, { one: "invite", other: "invites" }),
  groups: (groups: number) => count(groups, { one: "group", other: "groups" }),
  passDays: (days: number) => `${count(days, { one: "day", other: "days" })} of Pass`,
  passForGood: "The Pass, for good",
  notices: (notices: number) => `${count(notices, { one: "notice", other: "notices" })} from the moderators`,
  suspend: "A suspension: your account would be suspended",
  restrict_duels: "A restriction: no online duels",
  restrict_groups: "A restriction: no groups",
  restrict_leaderboards: "A restriction: no leaderboards",
  nothingComes: "Nothing.",
  dropped: "What would be dropped",
  account_has_one: "The account keeps its own game.",
  between_the_two: (points: number) =>
    `A duel between the two counts for nothing${points ? `: the account loses ${count(points, { one: "point", other: "points" })}` : ""}.`,
  more: (games: number) => `And ${count(games, { one: "other game", other: "other games" })}.`,
  nothingDropped: "Nothing. Your account keeps all that it has.",
  merge: "Merge",
  keepApart: "Keep apart",
  help: "A merge can’t be undone. Kept apart, the guest stays on this device, and signing out returns to it.",
  merged: "The guest is now part of your account.",
};

export const weakPasswords = {
  too_short: (least?: number) => `This password is too short: use ${least} characters at least.`,
  entirely_numeric: "A password can’t be made of digits alone.",
  too_similar: "This password is too like your nickname.",
  too_common: "This password is too common, so it is easy to guess.",
};

export const accountProblems = {
  wrong_credentials: "The nickname or the password is wrong.",
  wrong_password: "The password is wrong.",
  wrong_recovery_code: "The nickname or the recovery code is wrong. A code works only once.",
  already_an_account: "You are already signed in to an account.",
  not_an_account: "You are not signed in to an account.",
};

export const accounts = {
  signUp: "Create an account",
  signUpDetail: "Everything that you have played as a guest is kept. No e-mail is asked.",
  signIn: "Sign in",
  signedInAs: (nickname: string) => `You are signed in as ${nickname}.`,
  haveAccount: "I already have an account",
  forgot: "I forgot my password",
  password: "Password",
  currentPassword: "Current password",
  newPassword: "New password",
  passwordHelp: "8 characters at least. A few unrelated words make a good one.",
  sessionEnded: "You were signed out.",
  sessionEndedDetail: "Sign in to go on with your games. Nothing is sent until you choose.",
  playAsGuest: "Play as a guest",
  waitingGuest: "Merge this device’s guest",
  backToGuest: "This device is back with its guest.",
  recover: "Recover an account",
  recoverDetail:
    "If you have lost the recovery code too, the person who hosts this game can reset your password.",
  setPassword: "Set the new password",
  recoveryCode: "Recovery code",
  keepCode: "Keep this code",
  keepCodeDetail:
    "It is the way back in if you forget your password. It works once, and it will not be shown again.",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The code is selected: copy it with your device’s own command.",
  saveFile: "Save as a file",
  codeSaved: "I have kept it",
  changePassword: "Change password",
  changePasswordDetail: "Your other devices will be signed out.",
  passwordChanged: "Password changed.",
  newCode: "New recovery code",
  newCodeDetail: "The code that you had will stop working.",
  showNewCode: "Show a new code",
  signOut: "Sign out",
  signOutEverywhere: "Sign out everywhere",
  signOutEverywhereDetail: "Every device, this one too, will have to sign in again.",
  signedOut: "You are signed out.",
  data: "Your data",
  dataDetail: "One file holds everything that the server keeps about you.",
  noData: "The server holds nothing about you.",
  export: "Export my data",
  delete: "Delete my data",
  deleteDetail:
    "Your profile, games, points and ranks are deleted, and you leave your groups. Your opponents keep their own results. This can’t be undone.",
  deleteForGood: "Delete everything for good",
  deleted: "Everything held about you has been deleted.",
};
