import { api, call } from "../../../shared/api/client";
import { useAnswer } from "../../../shared/api/useAnswer";
import { PlayedGame } from "../../learn/review/PlayedGame";
import { roundTitle } from "../wording";
import { hosted } from "./hosted";

/** One player's games of the rounds that have ended, the latest first. */
export function PlayerGames({ id, name }: { id: number; name: string }) {
  const { code, rounds, round, status } = hosted().room;
  const read = () =>
    call(api.GET("/api/v1/rooms/{code}/players/{id}/games", { params: { path: { code, id } } }));
  const { data, failure, waiting } = useAnswer(read, `${id} ${round} ${status}`);
  if (!data) return <>{failure !== undefined && waiting}</>;
  return (
    <>
      {[...data.items].reverse().map(({ round, game }) => (
        <PlayedGame title={roundTitle({ round, rounds })} game={game} player={name} />
      ))}
    </>
  );
}
