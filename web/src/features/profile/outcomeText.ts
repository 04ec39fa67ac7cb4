import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("profile");

export const outcomeText = (status: "playing" | "won" | "lost", tries: number): string =>
  status === "won" ? text.won(tries) : text[status];
