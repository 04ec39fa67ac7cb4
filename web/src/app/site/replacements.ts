/**
 * The static site is the same page, built with these modules replaced. Each replacement has the exports that the
 * site's screens use, with the same types. Paths start at `src/`.
 */
export const REPLACEMENTS: Record<string, string> = {
  // Which screens there are.
  "app/main.tsx": "app/site/main.tsx",
  "app/embed/boards.ts": "app/site/embedBoards.ts",
  // Where the page is.
  "shared/shell/location.ts": "app/site/location.ts",
  "shared/api/sharedAddress.ts": "app/site/location.ts",
  "shared/storage/prefix.ts": "app/site/prefix.ts",
  // What a server adds to the screens that both have.
  "features/learn/solver.ts": "app/site/noServer.ts",
  "features/learn/puzzles/serverMissedWins.ts": "app/site/noServer.ts",
  "features/pass/PassGate.tsx": "app/site/noServer.ts",
  "features/settings/PlayerSettings.tsx": "app/site/noServer.ts",
};
