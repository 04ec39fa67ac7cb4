import type { ProblemTexts } from "../../../shared/api/problems";
import { textsOf } from "../../../shared/i18n/texts";
import { roomProblems } from "../room";

const own: ProblemTexts = textsOf("hostProblems");

/** The refusals that only a host can meet, and then everyone's. */
export const hostProblems: ProblemTexts = new Proxy(own, {
  get: (_, code: string) => own[code] ?? roomProblems[code],
});
