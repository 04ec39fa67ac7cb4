/** The most rows that the solver takes. */
export const MAX_ROWS = 30;
