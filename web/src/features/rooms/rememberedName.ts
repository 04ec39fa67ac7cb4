import * as v from "valibot";
import { persisted } from "../../shared/storage/persisted";

/** The name under which the player last joined a room. It goes when the player changes. */
export const rememberedName = persisted("roomName", v.string(), "");
