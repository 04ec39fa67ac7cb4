import { coloursOf, range } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { KeyPeg, KeyPegs } from "../../shared/ui/KeyPegs";
import { clueText, useLook } from "../../shared/ui/look";
import { Pegs } from "../../shared/ui/Peg";
import type { Puzzle } from "../learn/puzzles/generate";
import type { SolvedPuzzle } from "../learn/puzzles/grading";
import { grounds } from "../learn/puzzles/sentences";
import { certainties } from "../learn/review/certainties";

const text = textsOf("worksheets");

const BLANK = { boards: 6, rows: 10, board: { pegs: 4, colours: 6, repeats: true } };

const EmptyRow = ({ pegs }: { pegs: number }) => (
  <span class="pegs">
    {range(pegs).map(() => (
      <span class="paper-hole" />
    ))}
  </span>
);

function Heading({ title, board }: { title: string; board: Puzzle["board"] }) {
  return (
    <header>
      <div class="beside">
        <h2 class="grow">{title}</h2>
        <span class="paper-name">{text.name}</span>
      </div>
      <p class="paper-legend">
        <span>
          {text.madeOf(board.pegs, board.repeats)} <Pegs code={coloursOf(board).join("")} />
        </span>{" "}
        <span>
          <KeyPeg kind="exact" /> {text.exact}
        </span>{" "}
        <span>
          <KeyPeg kind="misplaced" /> {text.misplaced}
        </span>
      </p>
    </header>
  );
}

interface PageProps {
  /** Counted from 1. */
  page: number;
  puzzles: SolvedPuzzle[];
}

export function PuzzleSheet({ page, puzzles }: PageProps) {
  const { board } = puzzles[0] as Puzzle;
  return (
    <section class="sheet">
      <Heading title={text.findTheCode(page)} board={board} />
      <ol class={`paper-puzzles by-${puzzles.length}`}>
        {puzzles.map(({ rows }, place) => (
          <li>
            <strong>{place + 1}</strong>
            {rows.map((row) => (
              <p>
                <Pegs code={row.code} />
                <span role="img" aria-label={clueText(row)}>
                  <KeyPegs clue={row} pegs={board.pegs} />
                </span>
              </p>
            ))}
            <p>
              <EmptyRow pegs={board.pegs} />
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function KeySheet({ page, puzzles }: PageProps) {
  const look = useLook();
  return (
    <section class="sheet paper-key">
      <h2>{text.keyOf(page)}</h2>
      <p>{text.shapesAreColours}</p>
      <div>
        {puzzles.map(({ steps, answer }, place) => (
          <article>
            <h3>
              {place + 1} <Pegs code={answer} />
            </h3>
            <ol>
              {steps.map((step) => (
                <li>
                  {grounds(step, look)}{" "}
                  <strong>
                    {certainties(step.facts, look)
                      .map(({ sentence }) => `${sentence}.`)
                      .join(" ")}
                  </strong>
                </li>
              ))}
            </ol>
          </article>
        ))}
      </div>
    </section>
  );
}

export function BlankSheet() {
  const { pegs } = BLANK.board;
  return (
    <section class="sheet">
      <Heading title={text.blankTitle} board={BLANK.board} />
      <div class="paper-puzzles blank">
        {range(BLANK.boards).map(() => (
          <div>
            {range(BLANK.rows).map(() => (
              <p>
                <EmptyRow pegs={pegs} />
                <span class="paper-clue" />
              </p>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
