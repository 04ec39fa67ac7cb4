/** Picks a language and waits for all its texts, in the modules of the latest tab. */
export async function speak(language: string): Promise<void> {
  const { storedPick } = await import("./language");
  const { loadLaterTexts, showLanguage } = await import("./texts");
  storedPick.value = language;
  await Promise.all([loadLaterTexts(), showLanguage()]);
}
