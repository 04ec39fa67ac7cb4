import type { Texts } from "../../types";

export const duelsTab: Texts["duelsTab"] = {
  duels: "Duels",
  together: "Ensemble",
  waiting: "à vous de jouer",
};
