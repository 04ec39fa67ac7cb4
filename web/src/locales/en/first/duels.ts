export const duelsTab = { duels: "Duels", together: "Together", waiting: "waiting for you" };
