import { Users } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../../../game/board/Board";
import { useRowEditor } from "../../../game/board/savedDraft";
import { focusRow } from "../../../game/editor/keyboard";
import type { Referee } from "../../../game/referees/referee";
import { visibleRows } from "../../../rules/duel";
import { rowsOf, statusOf } from "../../../rules/game";
import { MODES } from "../../../rules/modes";
import { Named } from "../../../shared/i18n/Named";
import { textsOf } from "../../../shared/i18n/texts";
import { navigate } from "../../../shared/shell/navigation";
import { closeDialog, confirm } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { announce } from "../../../shared/ui/messages";
import { reviewLink } from "../../learn/review/reviewLink";
import { NamedFigures } from "../../progress/Figures";
import { BothBoards } from "../BothBoards";
import { RivalCard, RivalStrip } from "../Rival";
import { Standing } from "../Standing";
import type { Side } from "../side";
import * as matches from "./match";
import { type Match, other, SEATS, type Seat } from "./match";
import { changeMatch, savedMatch } from "./savedMatch";
import { giveUpDetail, verdict } from "./sentences";

const duelText = textsOf("duel");
const text = textsOf("passAndPlay");

/** Referees one player's board. `latest` is read at each use, so the object can outlive a move. */
const refereeOf = (seat: Seat, latest: { current: Match }): Referee => ({
  name: `match.${seat}`,
  unsent: null,
  contact: "inTouch",
  refused: null,
  get view() {
    const match = savedMatch().value ?? latest.current;
    const game = matches.gameOf(match, seat);
    const status = match.closed && statusOf(game) === "playing" ? "lost" : statusOf(game);
    const secret = status === "playing" ? null : game.secret;
    return {
      id: `${match.id}.${match.round}.${seat}`,
      rules: game.rules,
      rows: rowsOf(game),
      status,
      secret,
      points: null,
    };
  },
  guess: (code) => changeMatch((match) => matches.withGuess(match, code)),
  resign: () => changeMatch(matches.withResignation),
  restart: () => changeMatch(matches.rematch),
});

function sideOf(match: Match, seat: Seat): Side {
  const game = matches.gameOf(match, seat);
  const over = matches.isOver(match);
  const rows = over ? rowsOf(game) : visibleRows(matches.gameOf(match, other(seat)), game);
  const states = { won: "cracked", lost: "out_of_attempts", playing: over ? "stopped" : "playing" } as const;
  const state = game.resigned
    ? "gave_up"
    : states[rows.length < game.guesses.length ? "playing" : statusOf(game)];
  return { name: match.players[seat].name, rows, state, secret: game.secret };
}

export async function startOver(): Promise<void> {
  closeDialog();
  const match = savedMatch().value;
  const started = match && (match.round > 1 || matches.setter(match) === null);
  if (started && !(await confirm(text.startOverTitle, text.startOverDetail, text.startOver))) return;
  savedMatch().value = null;
  navigate("/duels/local", { replace: true });
}

function StartOver() {
  return (
    <button type="button" onClick={startOver}>
      <Icon of={Users} size={20} />
      {text.newPlayers}
    </button>
  );
}

/** In the colours' place while a player reads their clue. */
function PassOn({ match }: { match: Match }) {
  const first = useRef<HTMLButtonElement>(null);
  const decided = matches.isDecided(match);
  const { name } = match.players[matches.nextTurn(match)];
  const mine = matches.gameOf(match, match.turn);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);
  return (
    <div class="dock pass-on">
      <p aria-live="polite">
        {decided ? <strong>{verdict(match)}</strong> : statusOf(mine) === "won" && text.matchingTurn(name)}
      </p>
      <div class="buttons">
        {decided && (
          <button type="button" class="button" onClick={() => changeMatch(matches.passed)}>
            <Named name={name}>{text.playOn(name)}</Named>
          </button>
        )}
        <button
          type="button"
          class="button primary"
          ref={first}
          onClick={() => changeMatch(decided ? matches.closed : matches.passed)}
        >
          {decided ? duelText.seeResult : <Named name={name}>{text.passTo(name)}</Named>}
        </button>
      </div>
    </div>
  );
}

/** A link for each player who has a row to review. */
function Reviews({ match }: { match: Match }) {
  return SEATS.map((seat) => {
    const game = { ...matches.gameOf(match, seat), player: match.players[seat].name };
    return (
      game.guesses.length > 0 && (
        <a class="button named-review" href={reviewLink(game, MODES["duel-local"].palette)}>
          <Named name={game.player}>{text.reviewOf(game.player)}</Named>
        </a>
      )
    );
  });
}

export function LocalBoard({ match }: { match: Match }) {
  const { turn, paused, players } = match;
  const { palette } = MODES["duel-local"];
  const latest = useRef(match);
  latest.current = match;
  const referee = useMemo(() => refereeOf(turn, latest), [turn]);
  const editor = useRowEditor(referee, palette);
  const over = matches.isOver(match);
  const rival = sideOf(match, other(turn));
  const title = over ? text.round(match.round) : text.turnOf(players[turn].name);
  const score = text.score(
    players.map(({ name }) => name),
    matches.score(match),
  );

  useLayoutEffect(() => {
    if (paused || over) return;
    focusRow();
    announce(title);
  }, [turn, paused]);

  const next = (
    <button type="button" class="button primary" onClick={referee.restart}>
      {duelText.rematch}
    </button>
  );
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={title}
      subtitle={score}
      back="/together"
      giveUpDetail={giveUpDetail(match)}
      Menu={StartOver}
      well={over && <BothBoards mine={sideOf(match, turn)} theirs={rival} swapped={turn === 1} />}
      dock={paused && !over && <PassOn match={match} />}
      aside={!over && <RivalCard rival={rival} />}
      ending={{
        headline: verdict(match),
        note: (
          <p class="match-score" translate={false}>
            {score}
          </p>
        ),
        Details: () =>
          SEATS.map(
            (seat) =>
              matches.gameOf(match, seat).guesses.length > 0 && (
                <NamedFigures key={seat} name={players[seat].name} game={matches.gameOf(match, seat)} />
              ),
          ),
        reviews: <Reviews match={match} />,
        next,
        keepSecret: true,
      }}
    >
      {!over && <RivalStrip rival={rival} />}
      {!over && !paused && (
        <Standing
          rival={rival}
          beaten={matches.isDecided(match)}
          seeResult={() => changeMatch(matches.closed)}
        />
      )}
    </Board>
  );
}
