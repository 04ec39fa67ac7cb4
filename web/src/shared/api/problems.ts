import { count } from "../i18n/format";
import { translate } from "../i18n/translate";
import type { Schemas } from "./types";

/** The server refused, and said why. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;

  constructor(
    readonly body: Schemas["Problem"],
    readonly secondsToWait = 0,
  ) {
    super(body.detail);
    this.status = body.status;
    this.code = body.code;
  }
}

/** No answer came, or the server is down; the same request may work later. */
export class Unreachable extends Error {}

/** Sentences by problem code. */
export type ProblemTexts = Readonly<Record<string, string | ((problem: Schemas["Problem"]) => string)>>;

const text = translate(
  {
    unreachable: "The server can’t be reached. Check your connection, then try again.",
    tooMany: (minutes: number) => `Too many requests. Try again in ${count(minutes, "minute")}.`,
    refused: (code: string) => `The server refused this (${code}).`,
  },
  {
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    tooMany: (minutes) => `Trop de demandes. Réessayez dans ${count(minutes, "minute")}.`,
    refused: (code) => `Le serveur a refusé (${code}).`,
  },
);

const anywhere: ProblemTexts = translate(
  {
    not_signed_in: "You are not signed in. If this keeps happening, allow cookies for this site.",
    session_ended: "You were signed out.",
    restricted: "A moderator has closed this to you. Your notices say why.",
    suspended: "Your account is suspended. Your notices say why.",
    not_found: "This doesn’t exist, or it isn’t yours.",
    game_over: "This game has already ended.",
    too_large: "This is too long to send.",
    pass_required: "This needs the Pass.",
  },
  {
    not_signed_in: "Vous n’êtes pas connecté. Si cela se répète, autorisez les cookies pour ce site.",
    session_ended: "Votre session a pris fin.",
    restricted: "La modération vous a fermé cet accès. Vos avis de modération disent pourquoi.",
    suspended: "Votre compte est suspendu. Vos avis de modération disent pourquoi.",
    not_found: "Cet élément n’existe pas ou ne vous appartient pas.",
    game_over: "Cette partie est déjà terminée.",
    too_large: "C’est trop long pour être envoyé.",
    pass_required: "Il faut le Pass pour cela.",
  },
);

/** Why a call failed, in the player's language. `own` has the sentences that only this screen needs. */
export function problemText(error: unknown, own: ProblemTexts = {}): string {
  if (!(error instanceof Problem)) return text.unreachable;
  const sentence = own[error.code] ?? anywhere[error.code];
  if (sentence) return typeof sentence === "string" ? sentence : sentence(error.body);
  return error.status === 429
    ? text.tooMany(Math.ceil(error.secondsToWait / 60) || 1)
    : text.refused(error.code);
}
