/** Firefox puts the question to the player; the other browsers decide alone. */
export const keepingPrompts = (): boolean => navigator.userAgent.includes("Firefox/");

/** Whether the browser agrees not to clear storage by itself. Plain http has no way to ask. */
export const keepStorage = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/** For when there is something to lose. No prompt may cover a result, so it doesn't ask where one would. */
export function askToKeepStorage(): void {
  if (!keepingPrompts()) void keepStorage();
}
