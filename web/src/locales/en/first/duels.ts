export const duelsTab = { together: "Together", waiting: "waiting for you" };
