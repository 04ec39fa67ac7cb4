import { PlayedRows } from "../../../game/board/PlayedRows";
import { MODES } from "../../../rules/modes";
import type { ApiGame } from "../../../shared/api/types";
import { textsOf } from "../../../shared/i18n/texts";
import { BoardLook, lookOf } from "../../../shared/ui/look";
import { Pegs } from "../../../shared/ui/Peg";
import { reviewLink } from "./reviewLink";
import "./playedGame.css";

const boardText = textsOf("board");
const endReasons = textsOf("endReasons");
const profileText = textsOf("profile");

/** Someone else's game, for their teacher or their host, with the way to its review. */
export function PlayedGame({ title, game, player }: { title: string; game: ApiGame; player: string }) {
  const { rules, rows, given, secret, end_reason: reason } = game;
  const { palette } = MODES[game.mode];
  const outcome = !reason
    ? profileText.playing
    : reason === "cracked"
      ? profileText.won(rows.length - given)
      : endReasons[reason];
  return (
    <BoardLook.Provider value={lookOf(rules, palette)}>
      <section class="played-game" style={{ "--pegs": rules.pegs }}>
        <h3>
          {title} <span class="soft">· {outcome}</span>
        </h3>
        <PlayedRows
          rows={rows}
          label={boardText.guesses}
          marked={rows.flatMap((_, at) => (given && at >= given ? at + 1 : []))}
        />
        {secret && reason !== "cracked" && (
          <p>
            <span class="soft small">{boardText.secretWas} </span>
            <Pegs code={secret} />
          </p>
        )}
        {secret && rows.length > 0 && !given && (
          <a
            class="button"
            href={reviewLink({ rules, secret, guesses: rows.map(({ code }) => code), player }, palette)}
          >
            {boardText.review}
          </a>
        )}
      </section>
    </BoardLook.Provider>
  );
}
