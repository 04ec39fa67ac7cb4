import { textsOf } from "../../../shared/i18n/texts";
import { openDialog } from "../../../shared/ui/dialogs";
import { EarlierRounds } from "../RoundResult";
import type { Room } from "../room";
import { ownStanding } from "../wording";

const text = textsOf("rooms");

/** For a host who plays: their points, and the review of each of their games. */
export function OwnGames({ room }: { room: Room }) {
  if (room.me === null) return null;
  const Games = () => (
    <>
      <strong>{ownStanding(room)}</strong>
      <EarlierRounds room={room} before={room.round + 1} />
    </>
  );
  return (
    <button type="button" class="button" onClick={() => openDialog(text.myGames, Games)}>
      {text.myGames}
    </button>
  );
}
