import type { Texts } from "../../types";

export const duelsTab: Texts["duelsTab"] = {
  together: "Ensemble",
  waiting: "en attente",
};
