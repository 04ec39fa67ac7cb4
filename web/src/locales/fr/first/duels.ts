import type { Texts } from "../../types";

export const duelsTab: Texts["duelsTab"] = { duels: "Duels", waiting: "à vous de jouer" };
