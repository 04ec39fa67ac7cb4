// Solves a puzzle as a person can: at each step, from as few halves of clues as tell something new.

import { codesLeft, unpack } from "../../../deduction/codesLeft";
import {
  type Fact,
  holds,
  newCounts,
  newPlaces,
  type Spread,
  type Suspect,
  settledPlaces,
  spreadOf,
  suspectOf,
  widen,
} from "../../../deduction/facts";
import { type Board, boardKey } from "../../../rules/board";
import type { Row } from "../../../rules/clue";

/** Half of a row's clue: how many of its pegs have a right colour, or how many are in the right place. */
export interface Premise {
  /** Counted from 1. */
  row: number;
  about: "colours" | "places";
  pegs: number;
}

/** Its facts follow from its premises, the facts of the earlier steps that it `uses`, and the board. */
export interface Step {
  premises: Premise[];
  /** Counted from 1. */
  uses: number[];
  facts: Fact[];
}

/** Every set of up to so many premises is tried; beyond that, one is found by dropping premises in turn. */
const MOST_TRIED = 3;
/** Each has two premises, and a set of premises is 30 bits. */
const MOST_ROWS = 15;

interface Candidate extends Suspect {
  /** The premises that it meets. */
  meets: number;
}

interface Draft {
  premises: number;
  facts: Fact[];
}

// A row's two premises are neighbours, colours first.
const ABOUT_PLACES = 0x2aaaaaaa;

const bitsIn = (set: number): number[] => [...Array(2 * MOST_ROWS).keys()].filter((bit) => set & (1 << bit));

function setsOf(size: number, among: number, from = 0): number[] {
  if (!size) return [0];
  const sets: number[] = [];
  for (let bit = from; bit < among; bit++)
    for (const rest of setsOf(size - 1, among, bit + 1)) sets.push(rest | (1 << bit));
  return sets;
}

let lastBoard = { name: "", secrets: [] as Suspect[] };

/** Grading tries many puzzles of one board. */
function secretsOf(board: Board): Suspect[] {
  const name = boardKey(board);
  if (lastBoard.name !== name)
    lastBoard = { name, secrets: codesLeft(board, []).map((packed) => suspectOf(board, unpack(packed))) };
  return lastBoard.secrets;
}

function candidatesOf(board: Board, rows: Row[]): Candidate[] {
  const guesses = rows.map((row) => ({ ...row, ...suspectOf(board, row.code) }));
  return secretsOf(board).map(({ pegs, counts }) => {
    let meets = 0;
    for (const [at, guess] of guesses.entries()) {
      let [found, exact] = [0, 0];
      for (let colour = 1; colour <= board.colours; colour++)
        found += Math.min(counts[colour] as number, guess.counts[colour] as number);
      for (let place = 0; place < board.pegs; place++) if (pegs[place] === guess.pegs[place]) exact++;
      meets |=
        (Number(found === guess.exact + guess.misplaced) + 2 * Number(exact === guess.exact)) << (2 * at);
    }
    return { pegs, counts, meets };
  });
}

/** Gives, for a set of premises, what the codes that meet it have between them, and how many they are. */
function spreadsOf(left: Candidate[]): (premises: number) => [Spread, number] {
  const alike = new Map<number, { meets: number; spread: Spread; codes: number }>();
  for (const candidate of left) {
    const group = alike.get(candidate.meets);
    if (!group) alike.set(candidate.meets, { meets: candidate.meets, spread: spreadOf(candidate), codes: 1 });
    else {
      widen(group.spread, spreadOf(candidate));
      group.codes++;
    }
  }
  const groups = [...alike.values()];
  return (premises) => {
    const spread = (groups[0]?.spread ?? []).map(() => 0);
    let codes = 0;
    for (const group of groups) {
      if ((group.meets & premises) !== premises) continue;
      widen(spread, group.spread);
      codes += group.codes;
    }
    return [spread, codes];
  };
}

function nextDraft(board: Board, left: Candidate[], among: number, placed: Set<Fact["place"]>): Draft {
  const spreadMeeting = spreadsOf(left);
  const [known] = spreadMeeting(0);
  const unsaid = settledPlaces(board, known).filter(({ place }) => !placed.has(place));
  if (unsaid.length) return { premises: 0, facts: unsaid };

  const draftOf = (premises: number) => {
    const [spread, codes] = spreadMeeting(premises);
    const places = premises & ABOUT_PLACES ? newPlaces(board, known, spread) : [];
    return { premises, codes, facts: [...newCounts(board, known, spread), ...places] };
  };
  for (let size = 1; size <= MOST_TRIED; size++) {
    const telling = setsOf(size, among)
      .map(draftOf)
      .filter(({ facts }) => facts.length);
    if (telling.length) return telling.reduce((best, other) => (other.codes < best.codes ? other : best));
  }
  const all = 2 ** among - 1;
  const without = (premises: number, bit: number) => premises & ~(1 << bit);
  return draftOf(
    bitsIn(all).reduce(
      (kept, bit) => (draftOf(without(kept, bit)).facts.length ? without(kept, bit) : kept),
      all,
    ),
  );
}

/** From the answer backwards, keeps only the facts that a later step needs, and notes which. */
function trimmed(drafts: Draft[], everyone: Candidate[]): (Draft & { uses: Set<Draft> })[] {
  const needed = new Set(drafts.flatMap(({ facts }) => facts.filter(({ kind }) => kind === "at")));
  const kept = [];
  for (let at = drafts.length - 1; at >= 0; at--) {
    const draft = drafts[at] as Draft;
    draft.facts = draft.facts.filter((fact) => needed.has(fact));
    if (!draft.facts.length) continue;
    const earlier = drafts.slice(0, at).flatMap((from) => from.facts.map((fact) => ({ from, fact })));
    let against = everyone.filter(
      (each) =>
        (each.meets & draft.premises) === draft.premises && !draft.facts.every((fact) => holds(fact, each)),
    );
    const uses = new Set<Draft>();
    while (against.length) {
      const scored = earlier.map((each) => {
        let ruledOut = 0;
        for (const code of against) if (!holds(each.fact, code)) ruledOut++;
        // A fact that is told anyway comes before any that would have to be.
        return { ...each, worth: ruledOut && ruledOut + (needed.has(each.fact) ? everyone.length : 0) };
      });
      const { from, fact } = scored.reduce((best, other) => (other.worth > best.worth ? other : best));
      needed.add(fact);
      uses.add(from);
      against = against.filter((code) => holds(fact, code));
    }
    kept.unshift(Object.assign(draft, { uses }));
  }
  return kept;
}

/** The numbers of the rows to reason from: all, unless a long game has some to spare. */
function rowsToUse(board: Board, rows: Row[]): number[] {
  let kept = rows.map((_, at) => at);
  for (const spare of [...kept].reverse()) {
    const others = kept.filter((at) => at !== spare);
    const fitting = () =>
      codesLeft(
        board,
        others.map((at) => rows[at] as Row),
      );
    if (kept.length > 8 && fitting().length === 1) kept = others;
  }
  return kept;
}

/** The way from rows that leave one code to that code. Empty if it takes more rows than anyone would follow. */
export function reason(board: Board, rows: Row[]): Step[] {
  const used = rowsToUse(board, rows);
  if (used.length > MOST_ROWS) return [];
  const everyone = candidatesOf(
    board,
    used.map((at) => rows[at] as Row),
  );
  const [drafts, placed] = [[] as Draft[], new Set<Fact["place"]>()];
  for (let left = everyone; placed.size < board.pegs; ) {
    const draft = nextDraft(board, left, 2 * used.length, placed);
    if (!draft.facts.length) return [];
    drafts.push(draft);
    for (const { kind, place } of draft.facts) if (kind === "at") placed.add(place);
    left = left.filter((each) => draft.facts.every((fact) => holds(fact, each)));
  }
  const steps = trimmed(drafts, everyone);
  const premiseAt = (bit: number): Premise => {
    const at = used[bit >> 1] as number;
    const { exact, misplaced } = rows[at] as Row;
    return bit % 2
      ? { row: at + 1, about: "places", pegs: exact }
      : { row: at + 1, about: "colours", pegs: exact + misplaced };
  };
  return steps.map(({ premises, uses, facts }) => ({
    premises: bitsIn(premises).map(premiseAt),
    uses: steps.flatMap((step, at) => (uses.has(step) ? [at + 1] : [])),
    facts,
  }));
}

/** How much some steps ask one to hold in mind: halves of clues, several rows at once, and earlier steps. */
export const effortOf = (steps: Step[]): number =>
  steps.reduce((sum, { premises, uses }) => {
    const rows = new Set(premises.map(({ row }) => row)).size;
    return sum + premises.length + 2 * Math.max(rows - 1, 0) + Math.ceil(uses.length / 2);
  }, 0);
