import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { TopBar } from "../../shared/shell/TopBar";
import { HiddenPegs } from "../../shared/ui/Peg";
import { CountOfThree } from "./Clock";
import type { Room } from "./room";
import type { Start } from "./useRoom";
import { roundTitle, rulesInWords } from "./wording";

const text = textsOf("rooms");

interface Props {
  room: Room;
  start: Start;
  /** In place of the round's number. */
  title?: string;
  /** Above the count. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

/** The count of three. It fills the screen, so that an eager finger lands on nothing. */
export function GetReady({ room, start, title, heading, children }: Props) {
  return (
    <main class="get-ready">
      <TopBar title={title ?? roundTitle({ ...room, ...start })} />
      <div class="hero">
        {heading}
        <h2>{text.getReady}</h2>
        <CountOfThree room={start} />
        <HiddenPegs pegs={room.rules.pegs} />
        <p class="soft">{rulesInWords(room)}</p>
      </div>
      {children}
    </main>
  );
}
