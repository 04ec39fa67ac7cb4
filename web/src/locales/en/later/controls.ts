export const paging = { more: "Show more" };

export const forms = { missing: (field: string) => `Fill in “${field}”.`, show: "Show what is typed" };

export const stepper = { earlier: "Earlier", later: "Later" };

const compact = new Intl.NumberFormat("en", { notation: "compact" });

export const triesChart = {
  short: (games: number) => compact.format(games),
  column: (what: string, games: string) => `${what}: ${games}`,
  lost: "Not cracked",
  yours: "like you",
};

export const share = {
  skill: (skill: number) => `Skill ${skill}`,
  copied: "Copied. Paste it wherever you like.",
  copyThis: "Copy this text and send it",
};
