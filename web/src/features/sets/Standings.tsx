import { useState } from "preact/hooks";
import { PlayedRows } from "../../game/board/PlayedRows";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { openDialog } from "../../shared/ui/dialogs";
import { Clues } from "../friends/Results";
import type { WholeSet } from "./set";

const boardText = textsOf("board");
const pagingText = textsOf("paging");
const profileText = textsOf("profile");
const ranksText = textsOf("ranks");
const text = textsOf("sets");

type Line = WholeSet["standings"][number];

const AT_FIRST = 12;

const nameOf = ({ name, is_me }: Line) => (is_me ? ranksText.you : (name ?? profileText.guest));

function OneGame({ id, handle, place }: { id: string; handle: string; place: number }) {
  const { data, waiting } = useAnswer(() =>
    call(api.GET("/api/v1/sets/{id}/players/{handle}", { params: { path: { id, handle } } })),
  );
  const game = data?.items[place];
  if (!game) return <>{waiting}</>;
  const rows = game.guesses?.map((code, row) => ({ code, exact: 0, misplaced: 0, ...game.clues[row] }));
  return (
    <>
      <div class="friends-rows">
        {rows ? <PlayedRows rows={rows} label={boardText.guesses} /> : <Clues clues={game.clues} />}
      </div>
      {!rows && <p class="soft small">{text.coloursLater}</p>}
    </>
  );
}

/** A cup's members by its codes. A tap on a number gives that game. */
export function Standings({ set }: { set: WholeSet }) {
  const [most, setMost] = useState(AT_FIRST);
  const missed = set.rules.attempts + 1;
  const cell = (line: Line, place: number) => {
    const [tries, title] = [line.finished[place], `${nameOf(line)} · ${text.code(place + 1, false)}`];
    const open = () =>
      openDialog(title, () => <OneGame id={set.id} handle={line.handle ?? ""} place={place} />);
    if (!tries) return <span />;
    return (
      <button type="button" class={tries === missed ? "lost" : undefined} title={title} onClick={open}>
        {tries === missed ? "X" : tries}
      </button>
    );
  };
  return (
    <section class="card stack cup-card">
      <h2>{text.standings}</h2>
      <table class="cup-table" aria-label={text.standings}>
        <thead class="soft">
          <tr>
            <td />
            {set.games.map((_, place) => (
              <th scope="col" abbr={text.code(place + 1, false)}>
                {place + 1}
              </th>
            ))}
            <th scope="col" abbr={text.total}>
              <span aria-hidden="true">=</span>
              <span class="unseen">{text.total}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {set.standings
            .filter((line, place) => place < most || line.is_me)
            .map((line) => (
              <tr aria-current={line.is_me || undefined}>
                <th scope="row">
                  <span class="soft">{line.rank}</span>{" "}
                  <bdi translate={line.is_me || !line.name}>{nameOf(line)}</bdi>
                </th>
                {set.games.map((_, place) => (
                  <td>{cell(line, place)}</td>
                ))}
                <td>
                  <strong>{line.tries}</strong>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {set.standings.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + 50)}>
          {pagingText.more}
        </button>
      )}
      <p class="soft small">{text.howRanked(missed)}</p>
    </section>
  );
}
