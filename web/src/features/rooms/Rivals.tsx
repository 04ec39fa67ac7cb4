import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { closeDialog, openDialog } from "../../shared/ui/dialogs";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import type { RoomPlayer } from "./room";
import { progress } from "./wording";
import "./rivals.css";

const text = textsOf("rooms");

const MOST_COLUMNS = 4;
/** How many key pegs fit side by side on the narrowest phone. */
const KEYS_ACROSS = 20;

interface Props {
  rivals: RoomPlayer[];
  pegs: number;
}

export function Clues({ clues, pegs }: Pick<RoomPlayer, "clues"> & { pegs: number }) {
  return (
    <ol class="rival-clues">
      {clues.map((clue) => (
        <li>
          <KeyPegs clue={clue} pegs={pegs} />
          <span class="unseen">{words.clue(clue)}</span>
        </li>
      ))}
    </ol>
  );
}

function AllClues({ rivals, pegs }: Props) {
  return (
    <ul class="rivals" aria-label={text.rivals}>
      {rivals.map((rival) => (
        <li key={rival.id} class={rival.status}>
          <p class="beside">
            <strong class="grow" translate={false}>
              {rival.name}
            </strong>{" "}
            <span class="small rival-progress">{progress(rival)}</span>
          </p>
          <Clues clues={rival.clues} pegs={pegs} />
        </li>
      ))}
    </ul>
  );
}

/** Every clue of the other players, beside the board on a wide screen. */
export function RivalsCard(props: Props) {
  return (
    <div class="card stack">
      <h2>{text.rivals}</h2>
      <AllClues {...props} />
    </div>
  );
}

/** Their latest clues, as many as fit, under the board on a phone. It opens them all. */
export function RivalsStrip({ rivals, pegs }: Props) {
  // The dialog is drawn elsewhere, and must follow the round.
  const latest = useSignal(rivals);
  const isOpen = useSignal(false);
  useLayoutEffect(() => {
    latest.value = rivals;
  }, [rivals]);
  useLayoutEffect(() => () => void (isOpen.peek() && closeDialog()), []);
  const open = () => {
    const Body = () => <AllClues rivals={latest.value} pegs={pegs} />;
    openDialog(text.rivals, Body, () => (isOpen.value = false));
    isOpen.value = true;
  };
  const columns = Math.ceil(rivals.length / Math.ceil(rivals.length / MOST_COLUMNS));
  const fitting = Math.floor(KEYS_ACROSS / Math.ceil(pegs / 2) / columns);
  return (
    <div class="rivals-strip">
      <ul aria-label={text.latestClues} style={{ "--columns": columns }}>
        {rivals.map((rival) => (
          <li key={rival.id} class={rival.status}>
            <strong translate={false}>{rival.name}</strong>
            <span class="unseen">
              {[progress(rival), ...rival.clues.slice(-1).map(words.clue)]
                .map((fact) => `, ${fact}`)
                .join("")}
            </span>
            <span class="rival-tries" aria-hidden="true">
              {rival.status === "cracked" && "✓"}
              {rival.status === "lost" && "✕"}
              {rival.clues.length}
            </span>
            <span class="latest-clues">
              {rival.clues.map((clue, row) => <KeyPegs key={row} clue={clue} pegs={pegs} />).slice(-fitting)}
            </span>
          </li>
        ))}
      </ul>
      <button type="button" aria-haspopup="dialog" aria-label={text.allClues} onClick={open} />
    </div>
  );
}
