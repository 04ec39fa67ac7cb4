import { handedDown } from "../../shared/shell/handedDown";

/** A moment of play that may be heard or felt. */
export type Cue = "place" | "remove" | "clue" | "won" | "lost";
export type PlayCue = (cue: Cue) => void;

export const [CueProvider, useCue] = handedDown<PlayCue>();
