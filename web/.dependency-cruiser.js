// The folders of src/, from the top. A folder imports only from the lines below its own, so no cycle can form.
const LAYERS = [
  ["app"],
  ["features/today", "features/together", "features/accounts", "features/classes"],
  ["features/profile", "features/groups", "features/settings"],
  ["features/races", "features/sets", "features/worksheets"],
  ["features/play", "features/duels", "features/rooms", "features/ranks", "features/endings"],
  ["features/dailies", "features/custom", "features/try"],
  ["features/friends"],
  ["features/progress"],
  ["features/learn"],
  ["features/alerts", "features/pupils"],
  ["features/players"],
  ["features/records", "features/offline", "features/pass", "features/fairplay"],
  ["features/push"],
  ["game/screens", "game/setup"],
  ["game/board"],
  ["game/editor", "game/referees"],
  ["shared/shell", "shared/session", "shared/forms"],
  ["shared/ui"],
  ["shared/live", "deduction"],
  ["shared/api"],
  ["shared/i18n"],
  ["shared/preferences"],
  ["shared/storage"],
  ["rules", "locales"],
];

const inside = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: "only-downward",
      comment: "Move what both need to a lower folder, or have app/ hand it down.",
      severity: "error",
      from: { path: inside(layer) },
      to: { path: "^src/", pathNot: inside(["$1", ...LAYERS.slice(index + 1).flat()]) },
    })),
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "in-a-layer",
      comment: "Name this file's folder in LAYERS, in .dependency-cruiser.js.",
      severity: "error",
      from: {},
      // A rule on a file must count its importers; this is the highest count that it takes.
      module: { path: "^src/", pathNot: inside(LAYERS.flat()), numberOfDependentsLessThan: 100 },
    },
  ],
  options: {
    includeOnly: "^src/",
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: [".ts", ".tsx", ".d.ts"] },
  },
};
