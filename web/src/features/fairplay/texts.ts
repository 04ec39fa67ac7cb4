import { translate } from "../../shared/i18n/translate";

/** The few that are in the first download. */
export const text = translate(
  {
    problem: "Report a problem",
    unread: "A moderator has written to you",
    suspended: "Account suspended: see why",
  },
  {
    problem: "Signaler un problème",
    unread: "La modération vous a écrit",
    suspended: "Compte suspendu : voir pourquoi",
  },
);
