import { effect } from "@preact/signals";
import type { PlayCue } from "../game/editor/cues";
import { setting } from "../shared/preferences/settings";

let play: PlayCue | undefined;

// Both are off at first, so they stay out of the first download.
effect(() => {
  if (setting("sound") || setting("vibration"))
    import("./sounds").then((sounds) => (play = sounds.playCue), console.warn);
});

export const playCue: PlayCue = (cue) => play?.(cue);
