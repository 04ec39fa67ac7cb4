import { useRowEditor } from "../../game/board/savedDraft";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { ReportButton } from "../fairplay/ReportButton";
import { chosenName } from "../players/names";
import { RunningScore } from "../players/RunningScore";
import { BlockOpponent } from "./BlockButton";
import { BothBoards } from "./BothBoards";
import type { Duel } from "./duel";
import { duelEnding } from "./ending";
import { OnHold } from "./OnHold";
import { dayAndTime, opponentName } from "./opponent";
import { RivalCard, RivalStrip } from "./Rival";
import { Standing } from "./Standing";
import { hasQuit, type Side } from "./side";

const listText = textsOf("duelList");
const text = textsOf("duel");

interface Props {
  duel: Duel;
  referee: ServerReferee;
  /** Whether the player has moved since the duel was read. */
  behind: boolean;
  /** Whether the last attempt to read the duel failed. */
  stale: boolean;
  refresh(): void;
}

function giveUpDetail({ outcome, paused }: Duel, rival: Side): string {
  if (outcome) return text.giveUpBeaten;
  const consequence = hasQuit(rival) ? text.giveUpDraws(rival.name) : text.giveUpLoses;
  return paused ? `${consequence} ${text.closeInstead}` : consequence;
}

export function DuelBoard({ duel, referee, behind, stale, refresh }: Props) {
  const { palette } = MODES["duel-online"];
  const editor = useRowEditor(referee, palette);
  const { view } = referee;
  const playing = view.status === "playing";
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
      {duel.opponent_player && <RunningScore handle={duel.opponent_player.handle} />}
      <BlockOpponent duel={duel} onDone={refresh} />
      {nickname && <ReportButton about="player" nickname={nickname} worded />}
    </>
  );
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={palette}
      title={name}
      titleIsName={Boolean(chosenName(duel.opponent_player))}
      subtitle={deadline || undefined}
      back="/together"
      giveUpDetail={giveUpDetail(duel, rival)}
      Menu={online ? Menu : undefined}
      well={!playing && !behind && <BothBoards mine={mine} theirs={rival} />}
      aside={playing && <RivalCard rival={rival} />}
      ending={duelEnding(duel, view.rows, behind, refresh)}
    >
      {playing && <RivalStrip rival={rival} />}
      {playing && (
        <Standing rival={rival} beaten={Boolean(duel.outcome)} seeResult={() => referee.resign()}>
          {duel.paused && <OnHold duel={duel} refresh={refresh} />}
        </Standing>
      )}
      {stale && !referee.unsent && (
        <p class="warning small" role="alert">
          {text.stale}
        </p>
      )}
    </ServerGame>
  );
}
