import { MODES } from "../../rules/modes";
import type { ProblemTexts } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { nameProblems } from "../../shared/forms/nameProblems";
import { readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";

export type Room = Schemas["Room"];
export type RoomPlayer = Room["players"][number];

export const PALETTE = MODES.room.palette;

const LONGEST_CODE = 32;

/** An empty code would name another route. */
export const codeInAddress = (segment: string): string =>
  readCode(segment, "room").slice(0, LONGEST_CODE) || "-";

/** The options of a request about one room. */
export const withCode = (code: string) => ({ params: { path: { code } } });

/** "K7M 4QX", which is easier to read out and to copy. */
export const spacedCode = (code: string): string => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;

export const ownSeat = ({ players, me }: Room): RoomPlayer | undefined => players.find(({ id }) => id === me);

export const othersIn = ({ players, me }: Room): RoomPlayer[] => players.filter(({ id }) => id !== me);

const ownProblems: ProblemTexts = textsOf("roomProblems");

/** Each sentence is looked up when it is needed, so that it follows the language. */
export const roomProblems: ProblemTexts = new Proxy(ownProblems, {
  get: (own, code: string) => own[code] ?? nameProblems[code],
});

/** When the round's clock runs out; never while it is paused. */
export const runsOutAt = ({ ends_at, paused_at }: Room): string | null => (paused_at ? null : ends_at);
