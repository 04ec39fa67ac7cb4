import { PlayedRows } from "../../game/board/PlayedRows";
import { MODES } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import type { RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { BoardLook, lookOf } from "../../shared/ui/look";
import { Pegs } from "../../shared/ui/Peg";
import EveryoneDid from "../dailies/EveryoneDid";
import { ShareResult } from "../dailies/ShareResult";
import { isDaily } from "../dailies/today";
import { reviewLink } from "../learn/review/reviewLink";
import { StoredFigures } from "../progress/Figures";
import { whenPlayed } from "./GameEntry";
import { endText } from "./outcomeText";
import "./profile.css";

const boardText = textsOf("board");
const roomText = textsOf("rooms");
const text = textsOf("profile");

function PastGame({ game }: { game: ApiGame }) {
  const { rules, rows, secret, status } = game;
  const { palette } = MODES[game.mode];
  const headline =
    status === "won" && !game.race_outcome ? boardText.won(rows.length - game.given) : endText(game);
  return (
    <BoardLook.Provider value={lookOf(rules, palette)}>
      <section class="hero past-result">
        <h2>{headline}</h2>
        {secret && (
          <p class="secret">
            <span class="soft small">{boardText.secretWas} </span>
            <Pegs code={secret} />
          </p>
        )}
        {!secret && status !== "playing" && game.mode === "room" && <p>{roomText.secretLater}</p>}
        <p class="eyebrow">{words.board(rules)}</p>
        <StoredFigures game={game} />
      </section>
      <div class="past-rows" style={{ "--pegs": rules.pegs }}>
        {rows.length ? <PlayedRows rows={rows} label={boardText.guesses} /> : <p>{text.noRows}</p>}
      </div>
      {secret && (
        <div class="buttons">
          {isDaily(game) && <ShareResult game={game} />}
          {rows.length > 0 && !game.given && (
            <a
              class="button primary"
              href={reviewLink({ rules, secret, guesses: rows.map((row) => row.code) }, palette)}
            >
              {text.review}
            </a>
          )}
        </div>
      )}
      {secret && isDaily(game) && (
        <div class="card">
          <EveryoneDid game={game} />
        </div>
      )}
    </BoardLook.Provider>
  );
}

export default function PastGameScreen({ parameter: id }: RouteProps) {
  const read = () => call(api.GET("/api/v1/games/{id}", { params: { path: { id } } }));
  const { data: game, waiting } = useAnswer(read, id);
  return (
    <Screen
      title={game ? modeNames[game.mode] : text.game}
      subtitle={game && whenPlayed(game)}
      back="/me/games"
    >
      {waiting}
      {game && <PastGame game={game} />}
    </Screen>
  );
}
