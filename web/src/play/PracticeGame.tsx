import { Lightbulb } from "lucide-preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { Board } from "../board/Board";
import { BrowserReferee, newGame } from "../board/browserReferee";
import { useRowEditor } from "../board/savedDraft";
import { modeNames } from "../i18n/words";
import { useCoach } from "../learn/coach/useCoach";
import { range } from "../rules/board";
import { MODES } from "../rules/modes";
import { persisted } from "../storage/persisted";
import { wholeNumber } from "../storage/shapes";
import { announce } from "../ui/messages";
import { HiddenPegs, Peg } from "../ui/Peg";
import { text } from "./texts";

const MAX_HINTS = 3;
const hintsShape = v.nullable(v.object({ game: v.nullable(v.string()), given: wholeNumber(0, MAX_HINTS) }));

export function PracticeGame() {
  const { rules, palette } = MODES.practice;
  const referee = useMemo(() => new BrowserReferee("practice", () => newGame(rules)), [rules]);
  const editor = useRowEditor(referee, palette);
  const { id, status } = referee.view;
  const hints = persisted("hints", hintsShape, null);
  const given = hints.value?.game === id ? hints.value.given : 0;
  const colourAt = (slot: number) => Number(referee.game.secret[slot]);
  const hintText = (slot: number) => text.hinted(editor.name(colourAt(slot)), slot + 1);

  const giveHint = () => {
    if (given === MAX_HINTS) return;
    hints.value = { game: id, given: given + 1 };
    editor.fix(colourAt(given), given);
    announce(hintText(given));
  };

  const coaching = useCoach(referee, editor, true, referee.game.secret.slice(0, given));
  const playing = status === "playing";
  const hintButton = (
    <button
      type="button"
      class="chip"
      aria-label={text.hintsLeft(MAX_HINTS - given)}
      aria-disabled={given === MAX_HINTS}
      onClick={giveHint}
    >
      <Lightbulb size={16} />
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
      {...coaching}
    >
      {playing && given > 0 && (
        <p class="secret small" style={{ "--peg": "24px" }}>
          <span class="soft">{text.hints}</span>
          <span class="pegs" role="img" aria-label={range(given).map(hintText).join(". ")}>
            {range(given).map((slot) => (
              <Peg colour={colourAt(slot)} />
            ))}
            <HiddenPegs pegs={rules.pegs - given} />
          </span>
        </p>
      )}
    </Board>
  );
}
