// What texts are told about the game.

export interface Clue {
  exact: number;
  misplaced: number;
}

export interface Board {
  pegs: number;
  colours: number;
  repeats: boolean;
  guesses?: "any" | "distinct";
}

/** What a moderator's decision changed. */
export interface Notice {
  before: string;
  after: string;
}

/** The details of a problem that the server answers. */
export interface Refusal {
  rule?: string;
  min?: number;
  max?: number;
  character?: string;
}
