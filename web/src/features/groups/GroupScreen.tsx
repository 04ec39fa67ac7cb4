import { useLayoutEffect, useState } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import type { RouteProps } from "../../shared/shell/navigation";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { isLocked } from "../dailies/dailyState";
import { lastGroup } from "../friends/lastGroup";
import { Results, stillToPlay } from "../friends/Results";
import { AskNickname } from "../players/AskNickname";
import { Cup } from "./Cup";
import { type Group, GroupFrame } from "./GroupFrame";
import { InviteCard, invite } from "./Invite";
import { useGroupDays } from "./useGroupDays";
import { WeekTable } from "./WeekTable";

const friendsText = textsOf("friends");
const pagingText = textsOf("paging");
const ranksText = textsOf("ranks");
const text = textsOf("groups");

const AT_FIRST = 12;

function GroupResults({ group }: { group: Group }) {
  const { data, waiting, reload } = useGroupDays(group.code, 7);
  const [most, setMost] = useState(AT_FIRST);
  useLayoutEffect(() => {
    lastGroup.value = group.code;
  }, [group.code]);
  const today = data?.days[0];
  const mayPlay = today?.to_play.some((friend) => friend.is_me) && !isLocked("daily-challenge");
  return (
    <>
      {group.members === 1 && <InviteCard group={group} />}
      <AskNickname onNamed={reload} />
      {waiting}
      {today && (
        <div class="columns">
          <section class="card friends-card" aria-label={ranksText.today}>
            <div class="beside today-heading">
              <h2 class="grow">{ranksText.today}</h2>
              <span class="soft small">{today.played ? friendsText.tapToSee : friendsText.nobodyYet}</span>
            </div>
            <Results day={today} most={most} />
            {today.played > 0 && (
              <p class="soft small" translate={false}>
                {stillToPlay(data, today)}
              </p>
            )}
            {mayPlay && (
              <a class={group.members > 1 ? "button primary" : "button"} href="/play/daily-challenge">
                {friendsText.playToday}
              </a>
            )}
          </section>
          <WeekTable days={data.days} most={most} />
        </div>
      )}
      {data && data.members > most && (
        <button type="button" class="button" onClick={() => setMost(most + 50)}>
          {pagingText.more}
        </button>
      )}
      {data && group.members > 1 && <Cup code={group.code} />}
      <ul class="card entries">
        <LinkEntry href={`/groups/${group.code}/members`} name={text.membersAndSettings} />
      </ul>
    </>
  );
}

/** A group's page is its results. */
export default function GroupScreen({ parameter }: RouteProps) {
  const tools = (group: Group) =>
    group.members > 1 && (
      <button type="button" class="chip" onClick={() => invite(group)}>
        {text.invite}
      </button>
    );
  return (
    <GroupFrame code={parameter} back="/together" tools={tools}>
      {(group) => <GroupResults group={group} />}
    </GroupFrame>
  );
}
