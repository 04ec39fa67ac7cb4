import type { Texts } from "../../types";

export const records: Texts["records"] = {
  beaten: "C’est votre meilleure partie sur ce plateau.",
  time: "temps",
  newRecord: "essais : nouveau record",
  yourRecord: "essais : votre record",
  clock: "Temps",
};
