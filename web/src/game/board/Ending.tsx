import type { ComponentChildren, ComponentType } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../rules/game";
import type { Palette } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import type { Figure } from "../../shared/ui/Figures";
import { moveFocus } from "../../shared/ui/focus";
import { Pegs } from "../../shared/ui/Peg";
import type { Referee } from "../referees/referee";

const text = textsOf("board");

export interface ReviewedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Hints reveal the slots from the left. For each one taken, the rows that had been played by then. */
  hints?: number[];
  /** Whose game it is, where two share the device. */
  player?: string;
}

/** What a screen says of its game's end. */
export interface EndingProps {
  /** In place of "Cracked in 4 tries!". */
  headline?: string;
  /** They stand beside its skill and its points, and make three with those at most. */
  figures?: Figure[];
  /** Where its referee doesn't know them. */
  points?: number;
  /** A sentence, under the figures. */
  note?: ComponentChildren;
  /** Under the result, where the screen has room for it. */
  card?: ComponentChildren;
  /** The rest, which is a tap away. */
  Details?: ComponentType;
  /** In place of the sum that gives its points. */
  sum?: ComponentChildren;
  /** What its review must know beyond the rows. */
  reviewed?: Pick<ReviewedGame, "hints" | "player">;
  /** In place of the link to its review, where two share the device. It then has no skill of its own. */
  reviews?: ComponentChildren;
  /** The main action, in place of "Play again". */
  next?: ComponentChildren;
  /** Set where others are still looking for this secret. */
  keepSecret?: boolean;
}

export interface EndedBoard extends EndingProps {
  referee: Referee;
  palette: Palette;
  /** Whether it ended under the player's eyes. */
  fresh: boolean;
}

interface Props extends EndedBoard {
  praise?: string | null;
  /** Under the headline. */
  children?: ComponentChildren;
  /** Before the main action. */
  buttons?: ComponentChildren;
}

/** The result. It takes the dock's place, and covers no row. */
export function Ending({ referee, headline, praise, children, note, card, buttons, next }: Props) {
  const { status, rows, secret } = referee.view;
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useLayoutEffect(() => moveFocus(heading.current), []);
  return (
    <section class="ending" aria-labelledby={titleId}>
      <div class={`hero ${status}`}>
        <div class="headline">
          {praise && <span class="praise">{praise} </span>}
          <h2 id={titleId} ref={heading} tabIndex={-1}>
            {headline ?? (status === "won" ? text.won(rows.length) : text.lost)}
          </h2>
        </div>
        {secret && (
          // A win's secret is the row just above.
          <p class={status === "won" ? "secret unseen" : "secret"}>
            <span class="soft small">{text.secretWas} </span>
            <Pegs code={secret} />
          </p>
        )}
        {children}
        {note}
      </div>
      {card}
      <div class="buttons">
        {buttons}
        {next ?? (
          <button type="button" class="button primary" onClick={() => referee.restart()}>
            {text.playAgain}
          </button>
        )}
      </div>
    </section>
  );
}
