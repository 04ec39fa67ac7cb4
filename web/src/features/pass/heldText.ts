import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("pass");

export const heldText = (until: string | null): string =>
  until
    ? text.until(new Date(until).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" }))
    : text.forGood;
