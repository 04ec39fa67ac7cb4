export const passGate = { locked: "With the Pass" };
