import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../../shared/api/useAnswer";
import { dateText } from "../../../shared/i18n/dates";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { here } from "../../../shared/shell/location";
import { Screen } from "../../../shared/shell/Screen";
import { BoardLook, lookOf } from "../../../shared/ui/look";
import { type MissedWin, ownMissedWins } from "./missedWins";
import { EndedPuzzle, OpenPuzzle } from "./PuzzleViews";
import type { Outcome } from "./progress";
import { readMissedWins, sendSolved } from "./serverMissedWins";

const homeText = textsOf("home");
const puzzleText = textsOf("puzzles");
const text = textsOf("missedWins");

function Streak() {
  return (
    <a class="button primary" href="/puzzles/streak">
      {homeText.streak}
    </a>
  );
}

type Ended = Omit<MissedWin, "solve"> & { outcome: Outcome };

/** The puzzle that has just ended. The history's entry keeps it, for a reload or Back. */
function useEnded(): [Ended | undefined, (ended?: Ended) => void] {
  const [ended, setEnded] = useState<Ended | undefined>(history.state?.missedWin);
  useLayoutEffect(() => history.replaceState({ ...history.state, missedWin: ended }, ""), [ended]);
  return [ended, setEnded];
}

/** Newest first, after the one that `?game=` names. One whose answer was shown comes back at the next visit. */
export default function MissedWinsScreen() {
  const { data, failure, waiting, reload } = useAnswer(readMissedWins);
  const own = useMemo(ownMissedWins, []);
  const [passed, setPassed] = useState<string[]>(
    history.state?.missedWin ? [history.state.missedWin.id] : [],
  );
  const [ended, setEnded] = useEnded();
  const first = new URLSearchParams(here().search).get("game");
  const ready = data || failure !== undefined;
  const left = [...own, ...(data?.latest ?? [])]
    .filter(({ id }) => !passed.includes(id))
    .sort(
      (one, other) =>
        Number(other.id === first) - Number(one.id === first) || Date.parse(other.at) - Date.parse(one.at),
    );
  const open = ready ? left[0] : undefined;
  const miss = ended ?? open;
  const count = left.length + (data?.more ?? 0);

  const end = ({ solve, ...over }: MissedWin, outcome: Outcome) => {
    setEnded({ ...over, outcome });
    setPassed([...passed, over.id]);
    if (outcome !== "solved") return;
    solve();
    if (data?.more) void sendSolved().then(reload);
  };
  return (
    <Screen
      title={homeText.missed}
      subtitle={miss && words.board(miss.puzzle.board)}
      back="/"
      tools={ready && count > 0 && <span class="chip">{homeText.toSolve(count)}</span>}
    >
      {miss ? (
        <BoardLook.Provider value={lookOf(miss.puzzle.board, miss.palette)}>
          <p class="prompt">{text.prompt(dateText(miss.at, { day: "numeric", month: "long" }))}</p>
          {ended ? (
            <EndedPuzzle
              puzzle={miss.puzzle}
              title={puzzleText[ended.outcome]}
              solved={ended.outcome === "solved"}
            >
              {left.length ? (
                <button type="button" class="button primary" onClick={() => setEnded(undefined)}>
                  {puzzleText.next}
                </button>
              ) : (
                <>
                  <p class="soft small">{text.wasLast}</p>
                  <Streak />
                </>
              )}
            </EndedPuzzle>
          ) : (
            <OpenPuzzle
              key={miss.id}
              puzzle={miss.puzzle}
              saved={["puzzle.missed", miss.id]}
              palette={miss.palette}
              follows={passed.length > 0}
              onRight={() => open && end(open, "solved")}
              escape={[puzzleText.reveal, () => open && end(open, "shown")]}
            />
          )}
        </BoardLook.Provider>
      ) : (
        waiting || (
          <section class="hero stack">
            <h2>{text.none}</h2>
            <p class="soft">{text.noneDetail}</p>
            <Streak />
          </section>
        )
      )}
    </Screen>
  );
}
