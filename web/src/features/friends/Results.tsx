import { PlayedRows } from "../../game/board/PlayedRows";
import { MODES } from "../../rules/modes";
import type { Schemas } from "../../shared/api/types";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { Avatar } from "../../shared/ui/Avatar";
import { openDialog } from "../../shared/ui/dialogs";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import { clueText } from "../../shared/ui/look";
import { ChallengeButton } from "../players/ChallengeButton";
import { RunningScore } from "../players/RunningScore";
import "./friends.css";

const boardText = textsOf("board");
const dailyText = textsOf("dailies");
const profileText = textsOf("profile");
const ranksText = textsOf("ranks");
const text = textsOf("friends");

export type Group = Schemas["GroupDays"];
export type Day = Schemas["GroupDay"];
export type Friend = Schemas["Friend"];
export type Result = Schemas["FriendsResult"];

const { pegs } = MODES["daily-challenge"].rules;

export const nameOf = ({ nickname, is_me }: Friend): string =>
  is_me ? ranksText.you : (nickname ?? profileText.guest);

export const outcomeOf = ({ tries }: Result): string => (tries ? dailyText.won(tries) : dailyText.lost);

export const FriendName = ({ friend }: { friend: Friend }) => (
  <bdi translate={friend.is_me || !friend.nickname}>{nameOf(friend)}</bdi>
);

export function Clues({ clues }: Pick<Result, "clues">) {
  return (
    <span
      class="clue-strip"
      role="img"
      aria-label={clues.map((clue) => clueText(clue)).join("; ") || profileText.noRows}
    >
      {clues.map((clue) => (
        <KeyPegs clue={clue} pegs={pegs} />
      ))}
    </span>
  );
}

/** Their game of that day, the score between the two, and a challenge. */
export function showResult(result: Result, day: string): void {
  const { guesses, clues, handle, is_me } = result;
  const rows = guesses && clues.map((clue, row) => ({ code: guesses[row] ?? "", ...clue }));
  openDialog(text.gameOf(dayText(day, { weekday: "long", day: "numeric", month: "long" })), () => (
    <>
      <p class="beside">
        <Avatar avatar={result.avatar} name={result.nickname} size={44} />
        <span class="grow friend-heading">
          <strong>
            <FriendName friend={result} />
          </strong>{" "}
          <span>{outcomeOf(result)}</span> {!is_me && <RunningScore handle={handle} />}
        </span>
      </p>
      <div class="friends-rows">
        {rows ? <PlayedRows rows={rows} label={boardText.guesses} /> : <Clues {...result} />}
      </div>
      {!rows && <p class="soft small">{text.coloursLater}</p>}
      {!is_me && <ChallengeButton handle={handle} name={nameOf(result)} worded />}
    </>
  ));
}

/** The first `most` results of a day. The viewer's own is always among them. */
export function Results({ day, most }: { day: Day; most: number }) {
  const own = day.results.slice(most).filter((result) => result.is_me);
  const shown = [...day.results.slice(0, most - own.length), ...own];
  if (!shown.length) return null;
  return (
    <ol class="friends-results" aria-label={text.results}>
      {shown.map((result) => (
        <li aria-current={result.is_me || undefined}>
          <button type="button" onClick={() => showResult(result, day.day)}>
            <Avatar avatar={result.avatar} name={result.nickname} size={30} />
            <strong>
              <FriendName friend={result} />
            </strong>{" "}
            <span aria-hidden="true">
              <Clues {...result} />
            </span>
            <strong aria-hidden="true">{result.tries ?? "X"}</strong>
            <span class="unseen">{outcomeOf(result)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

const MOST_NAMED = 2;

/** A sentence about some people, of whom there are `count` in all. */
export function naming(
  people: Friend[],
  count: number,
  sentence: (names: string[], others: number) => string,
) {
  const names = people.slice(0, count > MOST_NAMED + 1 ? MOST_NAMED : count).map(nameOf);
  return sentence(names, count - names.length);
}

/** Who is still to play, the viewer aside. */
export function stillToPlay({ members }: Group, { played, to_play, results }: Day): string {
  const count = members - played - Number(!results.some((result) => result.is_me));
  return count > 0
    ? naming(
        to_play.filter((friend) => !friend.is_me),
        count,
        text.toPlay,
      )
    : "";
}
