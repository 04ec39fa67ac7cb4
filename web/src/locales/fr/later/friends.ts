import type { Texts } from "../../types";
import { count, list, plural } from "../first/writing";

const people = (names: string[], others: number) =>
  list(others ? [...names, count(others, { one: "autre", other: "autres" })] : names);

export const friends: Texts["friends"] = {
  start: "Jouer entre amis",
  firstName: "Entre amis",
  pitch: "Voyez comment vos amis trouvent le même code, jour après jour.",
  results: "Résultats",
  week: "Sept derniers jours",
  tapToSee: "Touchez pour voir la partie",
  nobodyYet: "Personne n’a encore joué",
  playToday: "Jouer le défi du jour",
  inviteSome: "Invitez des amis",
  inviteTo: (group) => `Inviter dans « ${group} »`,
  nobodyIn: (group) => `${group} : personne d’autre n’a joué`,
  gameOf: (day) => `Défi du ${day}`,
  coloursLater: "Ses couleurs s’affichent quand vous avez fini ce défi, ou qu’il est clos.",
  havePlayed: (names, others) =>
    `${people(names, others)} ${plural(names.length + others, { one: "a", other: "ont" })} joué`,
  toPlay: (names, others) =>
    `${people(names, others)} ${plural(names.length + others, { one: "n’a", other: "n’ont" })} pas encore joué`,
};

export const together: Texts["together"] = {
  waiting: "en attente",
  waitingForYou: "Ce qui vous attend",
  sameCode: "Sur le même code",
  hideACode: "Cacher un code à quelqu’un",
  ranksDetail: "Monde, pays, groupes",
};
