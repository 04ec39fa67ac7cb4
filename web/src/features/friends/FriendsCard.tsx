import { ChevronRight } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { type Group, Results, stillToPlay } from "./Results";
import { StartGroup } from "./StartGroup";

const text = textsOf("friends");

const SHOWN = 3;

/** A group's results of the day; or, for a player who is in none, the offer of one. */
export default function FriendsCard({ group }: { group?: Group | null }) {
  const day = group?.days[0];
  if (!day)
    return (
      <section class="card friends-card" aria-label={text.start}>
        <p class="small">{text.pitch}</p>
        <StartGroup />
      </section>
    );
  return (
    <section class="card friends-card" aria-label={group.name}>
      <a class="beside" href={`/groups/${group.code}`}>
        <strong translate={false}>{group.name}</strong>{" "}
        <span class="soft small" translate={group.members < 2}>
          {group.members < 2 ? text.inviteSome : stillToPlay(group, day)}
        </span>
        <Icon of={ChevronRight} size={18} class="soft" />
      </a>
      <Results day={day} most={SHOWN} />
    </section>
  );
}
