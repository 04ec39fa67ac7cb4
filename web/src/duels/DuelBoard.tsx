import { useEffect, useLayoutEffect } from "preact/hooks";
import { api, call } from "../api/client";
import type { ApiGame } from "../api/types";
import { useRowEditor } from "../board/savedDraft";
import { useServerReferee } from "../board/serverReferee";
import { ReportButton } from "../fairplay/ReportButton";
import { words } from "../i18n/words";
import { ServerGame } from "../play/ServerGame";
import { MODES } from "../rules/modes";
import { BlockButton } from "./BlockButton";
import { BothBoards } from "./BothBoards";
import { type Duel, withId } from "./duel";
import { duelEnding } from "./ending";
import { text as listText } from "./listTexts";
import { dayAndTime, opponentName } from "./opponent";
import { RivalCard, RivalStrip } from "./Rival";
import type { Side } from "./side";
import { text } from "./texts";

interface Props {
  duel: Duel;
  game: ApiGame;
  /** Whether the last attempt to read the duel failed. */
  stale: boolean;
  refresh(): void;
}

/** Someone who leaves a duel that is already lost has not given it up. */
function settled(side: Side, other: Side): Side {
  const beaten = other.state === "cracked" && other.rows.length <= side.rows.length;
  return beaten && ["gave_up", "timed_out"].includes(side.state) ? { ...side, state: "stopped" } : side;
}

/** What the opponent's game means for the player's, while that is being played. */
function Standing({ duel, rival, giveUp }: { duel: Duel; rival: Side; giveUp(): void }) {
  const quit = { gave_up: text.gaveUp, timed_out: text.timedOut }[rival.state as string];
  return (
    <p class="small duel-note" aria-live="polite">
      {duel.outcome ? (
        <>
          {text.beaten(rival.name, words.tries(rival.rows.length))}{" "}
          <button type="button" class="link-button" onClick={giveUp}>
            {text.seeResult}
          </button>
        </>
      ) : (
        quit?.(rival.name)
      )}
    </p>
  );
}

export function DuelBoard({ duel, game, stale, refresh }: Props) {
  const { palette } = MODES["duel-online"];
  const referee = useServerReferee(`duel.${duel.id}`, duel.rules, () =>
    call(api.GET("/api/v1/games/{id}", withId(game.id))),
  );
  const editor = useRowEditor(referee, palette);
  useLayoutEffect(() => referee.accept(game), [referee, game]);

  const { view } = referee;
  const playing = view.status === "playing";
  // The player's own move is answered first; the duel, with the opponent's matching row, follows.
  const behind = view.rows.length > game.rows.length || (!playing && game.status === "playing");
  useEffect(() => {
    if (behind) refresh();
  }, [behind, view.rows.length, playing]);

  const name = opponentName(duel);
  const rival: Side = {
    name,
    rows: duel.opponent_rows,
    state: duel.opponent_state ?? "playing",
    secret: duel.my_secret,
  };
  const mine: Side = { name: text.you, rows: view.rows, state: duel.state ?? "playing", secret: view.secret };
  const online = duel.opponent === "online";
  const deadline = online && playing && duel.deadline && listText.deadline(dayAndTime(duel.deadline));
  const nickname = duel.opponent_player?.nickname;
  const Menu = () => (
    <>
      <p class="soft small">{words.board(duel.rules)}</p>
      <BlockButton duel={duel} onDone={refresh} />
      {nickname && <ReportButton about="player" nickname={nickname} worded />}
    </>
  );
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={palette}
      title={name}
      subtitle={deadline || undefined}
      back="/duels"
      Menu={online ? Menu : undefined}
      well={!playing && !behind && <BothBoards mine={settled(mine, rival)} theirs={settled(rival, mine)} />}
      aside={playing && <RivalCard rival={rival} />}
      ending={duelEnding(duel, behind)}
    >
      {playing && <RivalStrip rival={rival} />}
      {playing && <Standing duel={duel} rival={rival} giveUp={() => referee.resign()} />}
      {stale && !referee.unsent && (
        <p class="warning small" role="alert">
          {text.stale}
        </p>
      )}
    </ServerGame>
  );
}
