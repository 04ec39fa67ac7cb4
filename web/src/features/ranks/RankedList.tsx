import type { ComponentChildren } from "preact";
import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { PlayerRow } from "./PlayerRow";

const text = textsOf("ranks");

interface Props<Entry> {
  items: Entry[];
  me: Entry | null;
  isListed(entry: Entry): boolean;
  result(entry: Entry): ComponentChildren;
}

export function RankedList<Entry extends Schemas["Entry" | "RatingEntry"]>(props: Props<Entry>) {
  const { items, me } = props;
  // A viewer who is beyond the top, or has no nickname or no points, is not among the items.
  // They come first of their rank, which they share only because nobody else counts them.
  const rows =
    me && !items.some((entry) => entry.is_me) ? [me, ...items].sort((a, b) => a.rank - b.rank) : items;
  if (!rows.length) return null;
  return (
    <ol class="card entries leaderboard" aria-label={text.leaderboard}>
      {rows.map((entry) => (
        <PlayerRow
          player={entry}
          rank={entry.rank}
          listed={props.isListed(entry)}
          result={props.result(entry)}
        />
      ))}
    </ol>
  );
}
