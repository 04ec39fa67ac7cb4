import type { Texts } from "../../types";

export const passGate: Texts["passGate"] = { locked: "Avec le Pass" };
