import { isSignedOut } from "../../shared/api/client";
import { usePages } from "../../shared/api/usePages";
import { textsOf } from "../../shared/i18n/texts";
import { Screen } from "../../shared/shell/Screen";
import { GameEntry, readHistory } from "./GameEntry";

const text = textsOf("profile");

const readPage = (cursor?: string) =>
  readHistory({ cursor }).catch((error) => {
    if (isSignedOut(error)) return { items: [], next: null };
    throw error;
  });

export default function HistoryScreen() {
  const { items, waiting, more, list } = usePages(readPage);
  return (
    <Screen title={text.history} back="/me">
      {waiting}
      {items?.length === 0 && <p class="card">{text.noGames}</p>}
      {!!items?.length && (
        <ul class="card entries" aria-label={text.history} ref={list}>
          {items.map((game) => (
            <GameEntry key={game.id} game={game} />
          ))}
        </ul>
      )}
      {more}
    </Screen>
  );
}
