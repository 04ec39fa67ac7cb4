import { count } from "../../shared/i18n/format";
import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    unranked: "Unranked",
    why: "The server can’t be reached, so this game is unranked.",
    rankedWaits: "Your ranked game waits, with its rows.",
    counts: "Unranked: it counts for statistics and level once it is sent.",
    playUnranked: "Play an unranked game meanwhile",
    resumeUnranked: "Resume your unranked game",
    backToRanked: "Back online: go to the ranked game",
    synced: (games: number) => `${count(games, "offline game")} added to your statistics.`,
  },
  {
    unranked: "Hors classement",
    why: "Le serveur est injoignable : cette partie est hors classement.",
    rankedWaits: "Votre partie classée vous attend, avec ses lignes.",
    counts: "Hors classement : une fois envoyée, la partie compte pour les statistiques et le niveau.",
    playUnranked: "Jouer hors classement en attendant",
    resumeUnranked: "Reprendre la partie hors classement",
    backToRanked: "Connexion rétablie : passer à la partie classée",
    synced: (games) =>
      `${count(games, "partie hors ligne ajoutée", "parties hors ligne ajoutées")} à vos statistiques.`,
  },
);
