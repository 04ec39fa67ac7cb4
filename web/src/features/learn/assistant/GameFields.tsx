import { BoardFields, hasBlanks } from "../../../game/setup/BoardFields";
import { type Board, coloursOf } from "../../../rules/board";
import type { Preset } from "../../../rules/presets";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Choice } from "../../../shared/ui/Choice";
import { confirm } from "../../../shared/ui/dialogs";
import { Peg } from "../../../shared/ui/Peg";
import { type Box, box, EVERY_TINT, type Tint, tintFace, withBlankLast, withTint } from "./box";
import { asTyped, clueFault, fromTyped, sheet } from "./sheet";

const text = textsOf("assistant");

const LEAST = { pegs: 2, colours: 2 };

const change = (changed: Partial<Box>) => (box.value = { ...box.value, ...changed });

/** The rows so far may have been typed the new way already, so it asks, unless that reading is impossible. */
async function changeClueKind(second: Box["second"]): Promise<void> {
  const [{ board, rows }, before] = [sheet.value, box.value.second];
  change({ second });
  const reread = rows.map((row) => ({ ...row, ...fromTyped(asTyped(row, before), second) }));
  const ambiguous = reread.every((row) => !clueFault(row, board.pegs)) && rows.some(({ exact }) => exact > 0);
  const caption = { found: text.withFound, misplaced: text.withMisplaced };
  if (
    ambiguous &&
    (await confirm(text.earlierRows, text.earlierRowsDetail, caption[second], caption[before]))
  )
    sheet.value = { board, rows: reread };
}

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
    else if (preset === "lock") change({ pegs: "digits" });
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
          onChange={changeClueKind}
        />
        {second === "found" && <p class="soft small">{text.foundHelp}</p>}
      </div>
    </details>
  );
}
