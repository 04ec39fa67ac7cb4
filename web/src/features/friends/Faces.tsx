import { textsOf } from "../../shared/i18n/texts";
import { Avatar } from "../../shared/ui/Avatar";
import { type Group, nameOf, naming, outcomeOf, showResult } from "./Results";
import { StartGroup } from "./StartGroup";

const text = textsOf("friends");

/** For Today: who else has played. `most` is how many things to tap there is room for. */
export default function Faces({ group, most }: { group?: Group | null; most: number }) {
  const day = group?.days[0];
  if (!day) return most > 0 && <StartGroup look="link-button" />;
  const others = day.results.filter((result) => !result.is_me);
  const count = day.played - (day.results.length - others.length);
  if (!count)
    return (
      most > 0 && (
        <a class="link-button" href={`/groups/${group.code}`} translate={false}>
          {(group.members < 2 ? text.inviteTo : text.nobodyIn)(group.name)}
        </a>
      )
    );
  return (
    <>
      {others.slice(0, Math.min(most, 3)).map((result) => (
        <button
          type="button"
          class="face"
          aria-label={`${nameOf(result)}, ${outcomeOf(result)}`}
          onClick={() => showResult(result, day.day)}
        >
          <Avatar avatar={result.avatar} name={result.nickname} />
          <span class="face-tries">{result.tries ?? "X"}</span>
        </button>
      ))}
      <span class="soft small grow" translate={false}>
        {naming(others, count, text.havePlayed)}
      </span>
    </>
  );
}
