import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { hasQuit, type Side } from "./side";

const text = textsOf("duel");

interface Props {
  rival: Side;
  /** Whether the rival has already won. */
  beaten: boolean;
  seeResult(): void;
  /** More to say while the duel is undecided. */
  children?: ComponentChildren;
}

/** What the opponent's game means for the player's, while that is being played. */
export function Standing({ rival, beaten, seeResult, children }: Props) {
  const quit = rival.state === "timed_out" ? text.timedOut : text.gaveUp;
  return (
    <p class="small duel-note" aria-live="polite">
      {beaten ? (
        <>
          {text.beaten(rival.name, words.tries(rival.rows.length))}{" "}
          <button type="button" class="link-button" onClick={seeResult}>
            {text.seeResult}
          </button>
        </>
      ) : (
        <>
          {hasQuit(rival) && `${quit(rival.name)} `}
          {children}
        </>
      )}
    </p>
  );
}
