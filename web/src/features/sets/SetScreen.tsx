import { useEffect } from "preact/hooks";
import { useAnswer } from "../../shared/api/useAnswer";
import { dateText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import type { RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { see } from "../alerts/reading";
import "../alerts/watch";
import { SetHero } from "./SetHero";
import { Standings } from "./Standings";
import { isOpen, readSet, titleOf, type WholeSet } from "./set";

const dailyText = textsOf("dailies");
const endReasons = textsOf("endReasons");
const profileText = textsOf("profile");
const text = textsOf("sets");

function OwnGames({ set }: { set: WholeSet }) {
  if (!set.games[0]) return null;
  return (
    <ul class="card entries" aria-label={text.yourGames}>
      {set.games.map((game, place) => {
        if (!game) return null;
        const { end_reason: reason, rows, given } = game;
        const tries = rows.length - given;
        const state = !reason
          ? dailyText.atRow(rows.length + 1)
          : reason === "cracked"
            ? dailyText.won(tries)
            : endReasons[reason];
        return (
          <LinkEntry
            href={`/sets/${set.id}/${place + 1}`}
            name={text.code(place + 1, set.puzzles)}
            detail={state}
          />
        );
      })}
    </ul>
  );
}

function PastWinners({ past }: Pick<WholeSet, "past">) {
  if (!past.length) return null;
  return (
    <>
      <h2 class="section-title">{text.winners}</h2>
      <ul class="card entries" aria-label={text.winners}>
        {past.map(({ id, due, winners, tries }) => (
          <LinkEntry
            href={`/sets/${id}`}
            name={
              winners
                .slice(0, 5)
                .map((name) => name ?? profileText.guest)
                .join(", ") + (winners.length > 5 ? "…" : "")
            }
            verbatim
            detail={`${dateText(new Date(Date.parse(due) - 1).toISOString(), { dateStyle: "medium" })} · ${words.tries(tries)}`}
          />
        ))}
      </ul>
    </>
  );
}

/** A cup or a piece of homework. */
export default function SetScreen({ parameter: id }: RouteProps) {
  const { data: set, waiting } = useAnswer(() => readSet(id), id);
  useEffect(() => {
    // An open cup has no result yet, whose alert must not count as seen.
    if (set && (!set.group || !isOpen(set))) see([{ kind: set.kind, duel: set.id }]);
  }, [set]);
  return (
    <Screen
      title={set ? titleOf(set) : "Pegwise"}
      titleIsName={Boolean(set?.group)}
      back={set?.group ? `/groups/${set.group.code}` : "/"}
    >
      {waiting}
      {set && (
        <>
          <SetHero set={set} />
          {set.group ? <Standings set={set} /> : <OwnGames set={set} />}
          <PastWinners past={set.past} />
        </>
      )}
    </Screen>
  );
}
