import { Lightbulb } from "lucide";
import * as v from "valibot";
import { Board } from "../../game/board/Board";
import { useRowEditor } from "../../game/board/savedDraft";
import { newGame, useBrowserReferee } from "../../game/referees/browserReferee";
import { Hints } from "../../game/screens/Hints";
import { colourOf } from "../../rules/clue";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { persisted } from "../../shared/storage/persisted";
import { Icon } from "../../shared/ui/Icon";
import { announce } from "../../shared/ui/messages";
import { useCoach } from "../learn/coach/useCoach";

const text = textsOf("play");

const MAX_HINTS = 3;

const game = v.nullable(v.string());
const shape = v.nullable(v.object({ game, rows: v.pipe(v.array(v.number()), v.maxLength(MAX_HINTS)) }));

/** For each hint of a Practice game, the rows that had been played when it was taken. */
const savedHints = () => persisted("hintRows", shape, null);

export function PracticeGame() {
  const { rules, palette } = MODES.practice;
  const referee = useBrowserReferee("practice", () => newGame(rules));
  const editor = useRowEditor(referee, palette);
  const { id, rows, status } = referee.view;
  const saved = savedHints();
  const hints = saved.value?.game === id ? saved.value.rows : [];
  const given = hints.length;
  const known = referee.game.secret.slice(0, given);

  const giveHint = () => {
    if (given === MAX_HINTS) return;
    const colour = colourOf(referee.game.secret.charAt(given));
    saved.value = { game: id, rows: [...hints, rows.length] };
    editor.fix(colour, given);
    announce(text.hinted(editor.name(colour), given + 1));
  };

  const coaching = useCoach(referee, editor, true, known);
  const playing = status === "playing";
  const hintButton = (
    <button
      type="button"
      class="chip"
      aria-label={text.hintsLeft(MAX_HINTS - given)}
      aria-disabled={given === MAX_HINTS}
      onClick={giveHint}
    >
      <Icon of={Lightbulb} size={16} />
      {text.hint}
    </button>
  );
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames.practice}
      tools={playing && hintButton}
      ending={{ reviewed: { hints } }}
      {...coaching}
    >
      {playing && <Hints known={known} editor={editor} />}
    </Board>
  );
}
