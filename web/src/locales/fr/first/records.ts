import type { Texts } from "../../types";

export const records: Texts["records"] = {
  time: "Temps",
  newRecord: "Nouveau record",
  yourRecord: (record) => `Votre record : ${record}`,
};
