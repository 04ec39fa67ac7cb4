import { signal } from "@preact/signals";
import { openServerGame } from "../../game/referees/openServerGame";
import type { OpenGame } from "../../game/referees/savedServerGames";
import { openServerBoards, savedServerGame } from "../../game/referees/savedServerGames";
import { isFinal, ServerReferee } from "../../game/referees/serverReferee";
import { MODES, type ModeName } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { place } from "../../shared/shell/navigation";
import { notify } from "../../shared/ui/messages";
import type { OutboxKind } from "./outboxKind";

const text = textsOf("offline");
const unplayedText = textsOf("unplayedRow");

/** How many rows the outbox has sent since the page opened, so that a screen can read its figures again. */
export const rowsSent = signal(0);

/** A board is named after its mode, or is "duel.ID", "room.CODE", or "cup.ID/NUMBER" and the same for homework. */
export function screenOf(board: string): { href: string; name: string } {
  const [kind, id] = board.split(".") as [string, string?];
  if (kind in MODES && kind !== "room")
    return { href: id ? `/sets/${id}` : `/play/${kind}`, name: modeNames[kind as ModeName] };
  return kind === "duel"
    ? { href: `/duels/${id}`, name: text.duel }
    : { href: `/room/${id}`, name: text.round };
}

// A race's board is a room's, at an address of its own.
const isOnScreen = (board: string) => screenOf(board).href === place.value.path.replace("/race/", "/room/");

/** The board on screen is left out, since it sends its own row. */
export const boardsWithUnsentRow = (): string[] =>
  openServerBoards().filter((board) => savedServerGame(board).value?.unsent && !isOnScreen(board));

class GameGone extends Error {}

async function send(board: string): Promise<void> {
  const saved = savedServerGame(board);
  const { id, rules, rows } = saved.value as NonNullable<OpenGame>;
  // A row can be made before its game has opened. But no game is opened to replace one that has gone.
  const open = async () => {
    if (id || board.includes(".")) throw new GameGone();
    const body = { mode: board as "solo", rules: { ...rules, attempts: rules.attempts ?? 0 } };
    return openServerGame(body);
  };
  const referee = new ServerReferee(board, rules, open);
  try {
    await referee.exchange();
    if (!referee.refused && referee.view.rows.length > rows.length)
      notify(text.rowSent(screenOf(board).name));
  } catch (error) {
    if (!(error instanceof GameGone || isFinal(error))) throw error;
    saved.value = null;
    notify(unplayedText.replaced);
  }
  rowsSent.value++;
}

export const unsentRows: OutboxKind = {
  waits: () => boardsWithUnsentRow().length > 0,
  sendNext: () => send(boardsWithUnsentRow()[0] as string),
};
