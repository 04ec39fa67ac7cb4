// Every address of the page, for the router, the service worker and, through the build, the server.

/** Those that the page draws. A `*` stands for any one segment, and the first address that fits wins. */
export const SCREENS = [
  "/",
  "/play/*",
  "/custom",
  "/try",
  "/try/*",
  "/try/*/*",
  "/archive",
  "/archive/*",
  "/archive/*/*",
  "/ranks",
  "/groups",
  "/groups/*",
  "/me",
  "/me/profile",
  "/me/games",
  "/me/games/*",
  "/me/account",
  "/me/sign-up",
  "/me/sign-in",
  "/me/merge",
  "/me/recover",
  "/me/password",
  "/me/recovery-code",
  "/me/delete",
  "/pass",
  "/records",
  "/duels",
  "/duels/computer",
  "/duels/online",
  "/duels/local",
  "/duels/challenge/*",
  "/duels/rematch/*",
  "/duels/*",
  "/join",
  "/join/*",
  "/room",
  "/room/*",
  "/race",
  "/race/*",
  "/learn",
  "/learn/lessons/*",
  "/learn/puzzles/*",
  "/review",
  "/review/*",
  "/assistant",
  "/report",
  "/notices",
  "/settings",
] as const;

/** Those that the server writes, each at `/<name>`. */
export const TEXT_PAGES = ["rules", "strategy", "faq", "fair-play", "terms", "privacy"] as const;

export type ScreenAddress = (typeof SCREENS)[number];
export type TextPage = (typeof TEXT_PAGES)[number];
