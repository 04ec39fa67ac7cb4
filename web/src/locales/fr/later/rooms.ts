import type { Texts } from "../../types";

export const rooms: Texts["rooms"] = {};
