import type { Cue } from "../game/editor/cues";
import { setting } from "../shared/preferences/settings";

const CUES: Record<Cue, { hertz: number[]; buzz: number[] }> = {
  place: { hertz: [520], buzz: [8] },
  remove: { hertz: [330], buzz: [8] },
  clue: { hertz: [440, 587], buzz: [18] },
  won: { hertz: [523, 659, 784, 1047], buzz: [40, 60, 40, 60, 90] },
  lost: { hertz: [392, 330, 262], buzz: [160] },
};
const NOTE_SECONDS = 0.1;

let audio: AudioContext | undefined;

function playNotes(hertz: number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

/** A sound and a vibration, each only if the player has turned it on. */
export function playCue(cue: Cue): void {
  if (setting("sound")) playNotes(CUES[cue].hertz);
  if (setting("vibration")) navigator.vibrate?.(CUES[cue].buzz);
}
