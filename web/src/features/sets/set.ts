import { api, call } from "../../shared/api/client";
import { serverNow } from "../../shared/api/serverClock";
import type { Schemas } from "../../shared/api/types";
import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";

const text = textsOf("sets");

export type SetOutline = Schemas["SetOutline"];
export type WholeSet = Schemas["Set"];

export const readSet = (id: string): Promise<WholeSet> =>
  call(api.GET("/api/v1/sets/{id}", { params: { path: { id } } }));

export const isOpen = ({ due }: SetOutline): boolean => Date.parse(due) > serverNow();

export const doneIn = ({ games }: SetOutline): number =>
  games.filter((game) => game && game.status !== "playing").length;

/** The number of the code to play next, if one can be played. */
export const nextIn = (set: SetOutline): number | null =>
  isOpen(set) && doneIn(set) < set.codes ? doneIn(set) + 1 : null;

export const titleOf = ({ group, puzzles }: SetOutline): string =>
  group ? text.cupOf(group.name) : puzzles ? text.puzzles : modeNames.homework;

/** A deadline at midnight belongs to the day that it ends, and needs no time. */
export function deadlineText(due: string): string {
  const lastMoment = new Date(Date.parse(due) - 1);
  const endsDay = lastMoment.getHours() === 23 && lastMoment.getMinutes() === 59;
  const day = { weekday: "long", day: "numeric", month: "short" } as const;
  return endsDay
    ? lastMoment.toLocaleDateString(locale(), day)
    : new Date(due).toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}

export const timeLeft = (set: SetOutline): string =>
  (isOpen(set) ? text.until : text.closed)(deadlineText(set.due));
