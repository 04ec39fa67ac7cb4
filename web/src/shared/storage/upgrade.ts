import { names, read, write } from "./keys";

// biome-ignore lint/suspicious/noExplicitAny: each value is checked against its schema when it is first used.
const stored = (name: string): any => read(name)?.value;

/** Release 1.1.0 left a mark for each value that it had copied to a new name, and kept the original. */
const wasCopied = (name: string) => read(name) !== null || read(`copied.${name}`) !== null;

function replace(old: string, name: string, value: unknown): void {
  if (read(old) && write(name, value ?? null)) write(old, null);
}

/** Moves what releases 1.0.0 and 1.1.0 stored to where it is kept now. With nothing to move, it writes nothing. */
export function upgradeStorage(): void {
  const { language = "auto", ...settings } = Object(stored("settings"));
  if (language !== "auto" && !wasCopied("language")) write("language", language);
  if (language !== "auto") write("settings", settings);
  replace("digits", "settings", { ...settings, digits: stored("digits") });
  replace("share.words", "settings", { ...stored("settings"), sharesCluesInWords: stored("share.words") });

  const games = [stored("unsynced") ?? []].flat().map((game) => ({ player: null, game }));
  replace("unsynced", "offlineGames", games.concat(stored("offlineGames") ?? []));

  // Release 1.0.0 only counted hints. Taken as just given, they make no earlier row look careless.
  const { game, given } = Object(stored("hints"));
  const rows = Array.from({ length: given }, () => stored("game.practice")?.game?.guesses?.length ?? 0);
  replace("hints", "hintRows", wasCopied("hintRows") ? stored("hintRows") : { game, rows });

  // Sorted, so that an outdated original goes before its wide copy takes its place.
  for (const name of names().sort()) {
    if (name.startsWith("copied.wide.")) write(name.slice("copied.wide.".length), null);
    if (name.startsWith("copied.")) write(name, null);
    if (name.startsWith("wide.")) replace(name, name.slice("wide.".length), stored(name));
  }
}
