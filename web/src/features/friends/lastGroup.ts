import * as v from "valibot";
import { persisted } from "../../shared/storage/persisted";

/** The code of the group that was last opened, whose faces Today shows. */
export const lastGroup = persisted("lastGroup", v.string(), "");
