import { textsOf } from "../i18n/texts";
import type { Schemas } from "./types";

const text = textsOf("failures");
const anywhere: ProblemTexts = textsOf("commonProblems");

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

/** Why a call failed, in the player's language. `own` has the sentences that only this screen needs. */
export function problemText(error: unknown, own: ProblemTexts = {}): string {
  if (!(error instanceof Problem)) return text.unreachable;
  const sentence = own[error.code] ?? anywhere[error.code];
  if (sentence) return typeof sentence === "string" ? sentence : sentence(error.body);
  return error.status === 429
    ? text.tooMany(Math.ceil(error.secondsToWait / 60) || 1)
    : text.refused(error.code);
}
