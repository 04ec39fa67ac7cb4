import { useEffect, useMemo, useRef } from "preact/hooks";
import type { EndingProps } from "../../game/board/Ending";
import { useRowEditor } from "../../game/board/savedDraft";
import { saveResult } from "../../game/referees/savedServerGames";
import { ServerReferee } from "../../game/referees/serverReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { api, call } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { navigate, place, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Explanation } from "../learn/puzzles/PuzzleViews";
import { isOpen, readSet, type WholeSet } from "./set";

const boardText = textsOf("board");
const problems = textsOf("setProblems");
const text = textsOf("sets");

const openGame = (id: string, number: number) =>
  call(api.POST("/api/v1/sets/{id}/games", { params: { path: { id } }, body: { number } }));

function endingOf(set: WholeSet, number: number, game: ApiGame): EndingProps {
  const { rules, rows, given, secret, end_reason: reason } = game;
  const hasNext = number < set.codes && isOpen(set) && reason !== "out_of_time";
  // In place of this board, so that Back leaves the set.
  const goOn = () => navigate(`/sets/${set.id}${hasNext ? `/${number + 1}` : ""}`, { replace: true });
  const puzzle = given > 0 && secret && { board: rules, rows: rows.slice(0, given), answer: secret };
  return {
    headline:
      reason === "out_of_time"
        ? text.tooLate
        : given && reason === "cracked"
          ? boardText.won(rows.length - given)
          : undefined,
    note: reason === "out_of_time" && !secret && <p class="small">{text.askTeacher}</p>,
    keepSecret: true,
    // A puzzle has its reasoning, in place of a skill and a review.
    reviews: given ? [] : undefined,
    Details: puzzle ? () => <Explanation puzzle={puzzle} /> : undefined,
    next: (
      <button type="button" class="button primary" onClick={goOn}>
        {hasNext ? text.play(number + 1, set.puzzles) : text.results}
      </button>
    ),
  };
}

function OneCode({ set, number, opened }: { set: WholeSet; number: number; opened: ApiGame }) {
  const { palette } = MODES[set.kind];
  const referee = useMemo(() => {
    const name = `${set.kind}.${set.id}/${number}`;
    // The result that this browser saw no longer holds if the teacher has put the deadline back.
    saveResult(name, null);
    const made = new ServerReferee(name, opened.rules, () => openGame(set.id, number));
    made.accept(opened);
    return made;
  }, []);
  useEffect(() => referee.attach({ justRead: true }), []);
  const editor = useRowEditor(referee, palette);
  const game = referee.answer.value ?? opened;
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={palette}
      title={`${text.code(number, set.puzzles)} / ${set.codes}`}
      subtitle={set.puzzles ? `${text.oneFits} · ${words.attempts(set.rules.attempts)}` : undefined}
      back={`/sets/${set.id}`}
      ending={endingOf(set, number, game)}
    />
  );
}

/** One game of a set, at `/sets/ID/NUMBER`. */
export default function SetBoard({ parameter }: RouteProps) {
  const [id = "", number] = [place.value.path.split("/")[2], Number(parameter) || 0];
  const { data, waiting } = useAnswer(() => Promise.all([readSet(id), openGame(id, number)]), id, problems);
  // The board stays if a later reading fails: it has its own way to wait for the server.
  const latest = useRef(data);
  latest.current = data ?? latest.current;
  if (latest.current) return <OneCode set={latest.current[0]} number={number} opened={latest.current[1]} />;
  return (
    <Screen title={text.code(number, false)} back={`/sets/${id}`}>
      {waiting}
    </Screen>
  );
}
