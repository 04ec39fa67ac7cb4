export const duelsTab = { duels: "Duels", waiting: "waiting for you" };
