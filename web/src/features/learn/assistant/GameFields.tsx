import { BoardFields, hasBlanks } from "../../../game/setup/BoardFields";
import { type Board, coloursOf } from "../../../rules/board";
import type { Preset } from "../../../rules/presets";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Choice } from "../../../shared/ui/Choice";
import { Peg } from "../../../shared/ui/Peg";
import { type Box, box, EVERY_TINT, type Tint, tintFace, withBlankLast, withTint } from "./box";

const text = textsOf("assistant");

const LEAST = { pegs: 2, colours: 2 };

const change = (changed: Partial<Box>) => (box.value = { ...box.value, ...changed });

function OwnColours({ board }: { board: Board }) {
  const { tints } = box.value;
  return (
    <div class="own-colours">
      {coloursOf(board).map((colour) => (
        <div class="beside">
          <Peg colour={colour} />
          <select
            class="input"
            aria-label={text.boxColour(colour)}
            value={tints[colour - 1]}
            onChange={(event) =>
              change({ tints: withTint(tints, colour, event.currentTarget.value as Tint) })
            }
          >
            {EVERY_TINT.map((tint) => (
              <option value={tint}>{tintFace(tint, colour).name}</option>
            ))}
          </select>
        </div>
      ))}
    </div>
  );
}

/** What the real game is: its board, its pegs, and how it gives clues. */
export function GameFields({ board, onChange }: { board: Board; onChange(board: Board): void }) {
  const { pegs, tints, second } = box.value;
  const changeBoard = (changed: Board, preset?: Preset) => {
    if (preset === "bulls-and-cows") change({ pegs: "usual" });
    else if (hasBlanks(preset)) change({ pegs: "own", tints: withBlankLast(tints, changed.colours) });
    else if (preset) change({ tints: withBlankLast(tints, tints.length) });
    onChange(changed);
  };
  return (
    <details class="card board-fields">
      <summary>
        <span class="unseen">{text.board}, </span>
        {words.board(board)}
        {second === "found" && ` · ${text.foundInAll}`}
      </summary>
      <div class="stack">
        <BoardFields board={board} least={LEAST} onChange={changeBoard} />
        <Choice
          label={text.look}
          options={[
            ["usual", text.usualLook],
            ["digits", text.digits],
            ["own", text.ownBox],
          ]}
          value={pegs}
          onChange={(pegs) => change({ pegs })}
        />
        {pegs === "own" && <OwnColours board={board} />}
        <Choice
          label={text.clues}
          options={[
            ["misplaced", text.withMisplaced],
            ["found", text.withFound],
          ]}
          value={second}
          onChange={(second) => change({ second })}
        />
        {second === "found" && <p class="soft small">{text.foundHelp}</p>}
      </div>
    </details>
  );
}
