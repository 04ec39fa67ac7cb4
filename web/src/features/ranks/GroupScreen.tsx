import { Share2, Trophy } from "lucide";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { sharedAddress } from "../../shared/api/sharedAddress";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import type { RouteProps } from "../../shared/shell/navigation";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { share } from "../../shared/ui/share";
import { ReportButton } from "../fairplay/ReportButton";
import { GroupMembers } from "./GroupMembers";
import { GroupTools } from "./GroupTools";
import { forGroup, readGroupCode, shownGroupCode } from "./groupCodes";

const groupProblems = textsOf("groupProblems");
const groupText = textsOf("groups");
const text = textsOf("ranks");

type Group = Schemas["Group"];

async function readGroup(typed: string) {
  const which = forGroup(readGroupCode(typed));
  const group = await callAsPlayer(() => api.GET("/api/v1/groups/{code}", which));
  const members = group.is_member ? (await call(api.GET("/api/v1/groups/{code}/members", which))).items : [];
  return { group, members };
}

function whatLeavingDoes({ members, is_owner }: Group): string {
  if (!is_owner) return groupText.leaveDetail;
  return members === 1 ? groupText.leaveAsLast : groupText.leaveAsOwner;
}

function LeaveButton({ code, warning }: { code: string; warning: string }) {
  const leaving = useAction(async () => {
    if (!(await confirm(groupText.leave, warning, groupText.leave))) return;
    await call(api.DELETE("/api/v1/groups/{code}/members/me", forGroup(code)));
    navigate("/groups", { replace: true });
  }, groupProblems);
  return (
    <>
      <button type="button" class="button" onClick={() => leaving.run()}>
        {groupText.leave}
      </button>
      {leaving.error}
    </>
  );
}

/** What a link shows. Opening it joins nobody. */
function JoinOffer({ group }: { group: Group }) {
  const join = useAction(async () => {
    await call(api.POST("/api/v1/groups/{code}/members", forGroup(group.code)));
    navigate(`/groups/${group.code}`, { replace: true });
    notify(groupText.joined(group.name));
  }, groupProblems);
  return (
    <>
      <section class="hero stack">
        <h2 translate={false}>{group.name}</h2>
        <p class="soft">{groupText.joinDetail}</p>
        <button type="button" class="button primary" onClick={() => join.run()}>
          {groupText.joinThis}
        </button>
      </section>
      {join.error}
    </>
  );
}

function Code({ group: { code, name } }: { group: Group }) {
  const invite = () =>
    share(groupText.invitation(name, shownGroupCode(code), sharedAddress(`/groups/${code}`)));
  return (
    <section class="hero stack" aria-label={groupText.codeTitle}>
      <div>
        <h2 class="eyebrow">{groupText.codeTitle}</h2>
        <p class="group-code" translate={false}>
          {shownGroupCode(code)}
        </p>
      </div>
      <div class="buttons">
        <button type="button" class="button primary" onClick={invite}>
          <Icon of={Share2} size={18} />
          {groupText.invite}
        </button>
        <a class="button" href={`/ranks?scope=group&group=${code}`}>
          <Icon of={Trophy} size={18} />
          {groupText.standings}
        </a>
      </div>
    </section>
  );
}

export default function GroupScreen({ parameter }: RouteProps) {
  const { data, failure, waiting, reload } = useAnswer(() => readGroup(parameter), parameter, groupProblems);
  const { group, members = [] } = data ?? {};
  if (failure instanceof Problem && failure.code === "group_hidden")
    return (
      <Screen title={groupText.hiddenName} back="/groups">
        <p class="card">{groupText.hidden}</p>
        <LeaveButton code={readGroupCode(parameter)} warning={groupText.leaveHidden} />
      </Screen>
    );
  return (
    <Screen
      title={group?.name ?? text.group}
      titleIsName={!!group}
      subtitle={group && groupText.members(group.members)}
      back="/groups"
      tools={group && !group.is_owner && <ReportButton about="group" code={group.code} name={group.name} />}
    >
      {waiting}
      {failure !== undefined && (
        <a class="link-button" href="/groups">
          {text.createOrJoin}
        </a>
      )}
      {group && !group.is_member && <JoinOffer group={group} />}
      {group?.is_member && (
        <>
          <Code group={group} />
          <GroupMembers group={group} members={members} onChange={reload} />
          {group.is_owner && <GroupTools group={group} onChange={reload} />}
          <LeaveButton code={group.code} warning={whatLeavingDoes(group)} />
        </>
      )}
    </Screen>
  );
}
