import type { Texts } from "../../types";
import { count } from "./writing";

export const offline: Texts["offline"] = {
  unrankedToo: "Et une partie hors classement",
  unranked: "Hors classement",
  why: "Le serveur est injoignable : cette partie est hors classement.",
  rankedWaits: "Votre partie classée vous attend, avec ses lignes.",
  counts: "Hors classement : une fois envoyée, la partie compte pour les statistiques et le niveau.",
  playUnranked: "Jouer hors classement en attendant",
  resumeUnranked: "Reprendre la partie hors classement",
  backToRanked: "Connexion rétablie : passer à la partie classée",
  synced: (games) =>
    `${count(games, { one: "partie hors ligne ajoutée", other: "parties hors ligne ajoutées" })} à vos statistiques.`,
  counted: "Hors classement : la partie compte pour les statistiques et le niveau.",
  rowWaits: (game) => `${game} : une ligne attend de partir`,
  rowSent: (game) => `${game} : votre ligne est partie.`,
  duel: "Duel",
  round: "Salon ou course",
};
