import { api, call, callAsPlayer } from "../api/client";

const named = (code: string) => ({ params: { path: { code } } });

/** Each kind of code that people read out: its screen, its length, and a request that fails if it is unknown. */
const KINDS = {
  room: {
    screen: "room",
    length: 6,
    look: (code: string) => call(api.GET("/api/v1/rooms/{code}/door", named(code))),
  },
  duel: {
    screen: "join",
    length: 6,
    look: (code: string) => call(api.GET("/api/v1/invites/{code}", named(code))),
  },
  group: {
    screen: "groups",
    length: 8,
    look: (code: string) => callAsPlayer(() => api.GET("/api/v1/groups/{code}", named(code))),
  },
  race: {
    screen: "race/with",
    length: 6,
    look: (code: string) => call(api.GET("/api/v1/races/invites/{code}", named(code))),
  },
  device: {
    screen: "link",
    length: 8,
    look: (code: string) => call(api.GET("/api/v1/device-links/{code}", named(code))),
  },
};

type Kind = keyof typeof KINDS;

const linked = (typed: string, kind: Kind) =>
  new RegExp(`/${KINDS[kind].screen}/([\\w-]+)`, "i").exec(typed)?.[1];

/** The code in what was typed or pasted: any case, any separators, or a whole message with the link in it. */
export const readCode = (typed: string, kind: Kind): string =>
  (linked(typed, kind) ?? typed)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

const CARD_LENGTH = 12;

/** A pupil's card, whose link has it after a `#`. */
export const readCard = (typed: string): string =>
  readCode(/\/card#([\w-]+)/.exec(typed)?.[1] ?? typed, "device");

export const isWellFormed = (code: string, kind: Kind): boolean => code.length === KINDS[kind].length;

/** For a text that names nothing of the kind `asked`: the address of what it does name, if anything. */
export async function findElsewhere(typed: string, asked: Kind): Promise<string | null> {
  if (linked(typed, asked)) return null;
  if (readCard(typed).length === CARD_LENGTH) return `/card#${readCard(typed)}`;
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const code = readCode(typed, kind);
    if (kind === asked || !isWellFormed(code, kind)) continue;
    const { screen, look } = KINDS[kind];
    if (linked(typed, kind) || (await look(code).catch(() => null))) return `/${screen}/${code}`;
  }
  return null;
}

/** A long code, as people are shown it. */
export const inFours = (code: string): string => code.replace(/(.{4})(?=.)/g, "$1-");
