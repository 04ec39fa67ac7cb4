import type { Texts } from "../../types";

export const projector: Texts["projector"] = {};
