import type { Texts } from "../../types";

export const records: Texts["records"] = {
  time: "Temps",
  beaten: "C’est votre meilleure partie sur ce plateau.",
  newRecord: "Nouveau record",
  yourRecord: (record) => `Votre record : ${record}`,
};
