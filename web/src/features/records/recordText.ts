import { duration } from "../../shared/i18n/format";
import { words } from "../../shared/i18n/words";
import type { GameRecord } from "./records";

export const recordText = ({ tries, milliseconds }: GameRecord): string =>
  milliseconds === null ? words.tries(tries) : `${words.tries(tries)} · ${duration(milliseconds)}`;
