import * as v from "valibot";
import { persisted } from "../storage/persisted";

const flag = (initial: boolean) => v.fallback(v.boolean(), initial);
const choice = <const T extends string>(...options: T[]) =>
  v.fallback(v.picklist(["auto", ...options]), "auto");

// Each field falls back alone, so a release can add one with no migration.
const shape = v.object({
  theme: choice("light", "dark"),
  palette: choice("earth", "vivid"),
  lessMotion: flag(false),
  digits: flag(false),
  sound: flag(false),
  vibration: flag(false),
  shortcuts: flag(true),
  sharesCluesInWords: flag(false),
  coach: flag(false),
  classicRepeats: flag(false),
  expertRepeats: flag(false),
  introSeen: flag(false),
  hasPlayed: flag(false),
});

export type Settings = v.InferOutput<typeof shape>;

export const settings = persisted<Settings>("settings", shape, v.parse(shape, {}));

export const setting = <K extends keyof Settings>(name: K): Settings[K] => settings.value[name];

export function changeSetting<K extends keyof Settings>(name: K, value: Settings[K]): void {
  if (settings.value[name] !== value) settings.value = { ...settings.value, [name]: value };
}
