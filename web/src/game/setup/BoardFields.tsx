import { type Board, boardKey, isDistinct, MAX_COLOURS, MAX_PEGS, range } from "../../rules/board";
import { PRESETS, type Preset } from "../../rules/presets";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Choice } from "../../shared/ui/Choice";
import { Switch } from "../../shared/ui/Switch";
import "./setup.css";

const presetNames = textsOf("presets");
const text = textsOf("setup");

interface Props {
  board: Board;
  presets?: Preset[];
  least: Pick<Board, "pegs" | "colours">;
  /** With the preset, if one was picked. */
  onChange(board: Board, preset?: Preset): void;
}

const EVERY_PRESET = Object.keys(PRESETS) as Preset[];

export const hasBlanks = (preset?: Preset): boolean => preset === "blanks" || preset === "super-blanks";

const counts = (least: number, most: number) =>
  range(most - least + 1).map((step): [number, number] => [least + step, least + step]);

/** The presets, then what a board is made of. */
export function BoardFields({ board, presets = EVERY_PRESET, least, onChange }: Props) {
  const { pegs, colours, repeats, guesses } = board;
  const change = (changed: Partial<Board>) => onChange({ pegs, colours, repeats, guesses, ...changed });
  const preset = presets.find((name) => boardKey(PRESETS[name]) === boardKey(board));
  return (
    <>
      <div class="presets">
        <Choice<Preset | undefined>
          label={text.presets}
          options={presets.map((name) => [name, presetNames[name]])}
          value={preset}
          onChange={(name) => name && onChange(PRESETS[name], name)}
        />
        {hasBlanks(preset) && <p class="soft small">{text.blanksHelp}</p>}
      </div>
      <Choice
        label={text.pegs}
        options={counts(least.pegs, MAX_PEGS)}
        value={pegs}
        onChange={(pegs) => change({ pegs })}
      />
      <div class="many-counts">
        <Choice
          label={text.colours}
          options={counts(least.colours, MAX_COLOURS)}
          value={colours}
          onChange={(colours) => change({ colours })}
        />
      </div>
      {/* A secret with a repeat could never be guessed without one, so each switch turns the other off. */}
      <Switch
        label={words.repeats}
        help={text.repeatsHelp}
        value={repeats}
        onChange={(repeats) => change({ repeats, guesses: undefined })}
      />
      <Switch
        label={text.distinct}
        help={text.distinctHelp}
        value={isDistinct(board)}
        onChange={(distinct) => change({ repeats: false, guesses: distinct ? "distinct" : undefined })}
      />
    </>
  );
}
