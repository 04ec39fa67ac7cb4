/** What every key in storage starts with. */
export const PREFIX: string = "pegwise.";
