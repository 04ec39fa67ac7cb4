import { Trophy } from "lucide";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import type { RouteProps } from "../../shared/shell/navigation";
import { Icon } from "../../shared/ui/Icon";
import { type Group, GroupFrame, LeaveButton } from "./GroupFrame";
import { GroupMembers } from "./GroupMembers";
import { GroupTools } from "./GroupTools";
import { forGroup } from "./groupCodes";
import { InviteCard } from "./Invite";

const groupProblems = textsOf("groupProblems");
const text = textsOf("groups");

function whatLeavingDoes({ members, is_owner }: Group): string {
  if (!is_owner) return text.leaveDetail;
  return members === 1 ? text.leaveAsLast : text.leaveAsOwner;
}

function Members({ group, onChange }: { group: Group; onChange(): void }) {
  const read = () => call(api.GET("/api/v1/groups/{code}/members", forGroup(group.code)));
  const { data, waiting, reload } = useAnswer(read, group.code, groupProblems);
  const changed = () => {
    reload();
    onChange();
  };
  return data ? <GroupMembers group={group} members={data.items} onChange={changed} /> : waiting;
}

export default function MembersScreen({ parameter: code }: RouteProps) {
  return (
    <GroupFrame code={code} back={`/groups/${code}`}>
      {(group, reload) => (
        <>
          <a class="button" href={`/ranks?scope=group&group=${group.code}`}>
            <Icon of={Trophy} size={18} />
            {text.standings}
          </a>
          <Members group={group} onChange={reload} />
          <InviteCard group={group} />
          {group.is_owner && <GroupTools group={group} onChange={reload} />}
          <LeaveButton code={group.code} warning={whatLeavingDoes(group)} />
        </>
      )}
    </GroupFrame>
  );
}
