import { textsOf } from "../../shared/i18n/texts";

const writing = textsOf("writing");

export const USUAL_HOUR = 18;

export const hourInWords = (hour: number): string =>
  new Intl.DateTimeFormat(writing.locale, { timeStyle: "short", timeZone: "UTC" }).format(hour * 3_600_000);
