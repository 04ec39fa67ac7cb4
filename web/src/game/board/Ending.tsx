import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Palette } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { dialogIsOpen } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { Pegs } from "../../shared/ui/Peg";
import type { Referee } from "../referees/referee";
import { type ReviewedGame, useBoardExtras } from "./extras";

const text = textsOf("board");

export interface EndingProps {
  /** In place of "Cracked in 4 tries!". */
  headline?: string;
  /** What the game earned, under the secret. */
  earned?: ComponentChildren;
  /** More about the game, under the banner. */
  details?: ComponentChildren;
  /** What its review must know beyond the rows. */
  reviewed?: Pick<ReviewedGame, "hints" | "player">;
  /** In place of this game's skill and praise. */
  laurels?: ComponentChildren;
  /** In place of the link to this game's review. */
  review?: ComponentChildren;
  /** In place of "Play again". */
  next?: ComponentChildren;
  /** Set where others are still looking for this secret. */
  keepSecret?: boolean;
}

/** The result. It takes the dock's place and covers no row; closed, it still shows the secret. */
export function Ending({
  referee,
  headline,
  earned,
  details,
  reviewed,
  laurels,
  review,
  next,
  keepSecret,
  palette,
  fresh,
}: EndingProps & { referee: Referee; palette: Palette; fresh: boolean }) {
  const { status, rows, rules, secret } = referee.view;
  const [open, setOpen] = useState(true);
  const landing = useRef<HTMLElement & HTMLButtonElement & HTMLHeadingElement>(null);
  const titleId = useId();
  const { reviewLink, SendCode, Laurels } = useBoardExtras();
  const game = secret && { rules, secret, guesses: rows.map((row) => row.code), ...reviewed };
  const closedOnce = useRef(false);
  closedOnce.current ||= !open;

  useLayoutEffect(() => {
    landing.current?.focus({ preventScroll: true });
    const closeOnEscape = ({ key }: KeyboardEvent) =>
      open && key === "Escape" && !dialogIsOpen() && setOpen(false);
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [open]);

  const onwards = next ?? (
    <button type="button" class="button primary" onClick={() => referee.restart()}>
      {text.playAgain}
    </button>
  );
  const shownSecret = secret && (
    // A win's secret is the row just above.
    <p class={open && status === "won" ? "secret unseen" : "secret"}>
      <span class="soft small">{text.secretWas} </span>
      <Pegs code={secret} />
    </p>
  );

  if (!open) {
    return (
      <div class="dock ending closed">
        {shownSecret}
        <div class="buttons">
          <button type="button" class="button" ref={landing} onClick={() => setOpen(true)}>
            {text.result}
          </button>
          {onwards}
        </div>
      </div>
    );
  }
  return (
    <section class="dock ending" aria-labelledby={titleId}>
      <div class={`hero ${status}`}>
        <h2 id={titleId} ref={landing} tabIndex={-1}>
          {headline ?? (status === "won" ? text.won(rows.length) : text.lost)}
        </h2>
        {shownSecret}
        {earned}
        {laurels ??
          (game && rows.length > 0 && (
            <Laurels
              key={referee.view.id}
              referee={referee}
              game={game}
              fresh={fresh && !closedOnce.current}
              praised={!headline}
            />
          ))}
        <button
          type="button"
          class="icon-button"
          aria-label={text.closeResult}
          onClick={() => setOpen(false)}
        >
          <Icon of={X} size={20} />
        </button>
      </div>
      {details}
      <div class="buttons">
        {game && !keepSecret && <SendCode game={game} />}
        {review ??
          (game && rows.length > 0 && (
            <a class="button" href={reviewLink(game, palette)}>
              {text.review}
            </a>
          ))}
        {onwards}
      </div>
    </section>
  );
}
