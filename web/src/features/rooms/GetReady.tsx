import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { TopBar } from "../../shared/shell/TopBar";
import { HiddenPegs } from "../../shared/ui/Peg";
import { CountOfThree } from "./Clock";
import type { Room } from "./room";
import type { Start } from "./useRoom";
import { roundTitle, rulesInWords } from "./wording";

const text = textsOf("rooms");

/** The count of three. It fills the screen, so that an eager finger lands on nothing. */
export function GetReady({
  room,
  start,
  children,
}: {
  room: Room;
  start: Start;
  children?: ComponentChildren;
}) {
  return (
    <main class="get-ready">
      <TopBar title={roundTitle({ ...room, ...start })} />
      <div class="hero">
        <h2>{text.getReady}</h2>
        <CountOfThree room={start} />
        <HiddenPegs pegs={room.rules.pegs} />
        <p class="soft">{rulesInWords(room)}</p>
      </div>
      {children}
    </main>
  );
}
