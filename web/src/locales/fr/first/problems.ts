import type { Texts } from "../../types";
import { count } from "./writing";

export const failures: Texts["failures"] = {
  unreachable: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
  tooMany: (minutes) =>
    `Trop de demandes. Réessayez dans ${count(minutes, { one: "minute", other: "minutes" })}.`,
  refused: (code) => `Le serveur a refusé (${code}).`,
};

export const commonProblems: Texts["commonProblems"] = {
  not_signed_in: "Vous n’êtes pas connecté. Si cela se répète, autorisez les cookies pour ce site.",
  session_ended: "Votre session a pris fin.",
  restricted: "La modération vous a fermé cet accès. Vos avis de modération disent pourquoi.",
  suspended: "Votre compte est suspendu. Vos avis de modération disent pourquoi.",
  not_found: "Cet élément n’existe pas ou ne vous appartient pas.",
  game_over: "Cette partie est déjà terminée.",
  too_large: "C’est trop long pour être envoyé.",
  pass_required: "Il faut le Pass pour cela.",
  round_paused: "La manche est en pause.",
};
