import { UserMinus } from "lucide";
import { useRef } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { NicknameInvitation } from "../ranks/Invitation";
import { PlayerRow, shownName } from "../ranks/PlayerRow";

const groupProblems = textsOf("groupProblems");
const groupText = textsOf("groups");

interface Props {
  group: Schemas["Group"];
  members: Schemas["Member"][];
  onChange(): void;
}

export function GroupMembers({ group, members, onChange }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const remove = useAction(async (member: Schemas["Member"]) => {
    const name = shownName(member);
    if (!(await confirm(groupText.removeMember(name), groupText.removeDetail, groupText.remove))) return;
    const path = { code: group.code, id: member.id };
    await call(api.DELETE("/api/v1/groups/{code}/members/{id}", { params: { path } })).finally(onChange);
    heading.current?.focus({ preventScroll: true });
    notify(groupText.removed(name));
  }, groupProblems);
  const actionsOn = (member: Schemas["Member"]) =>
    group.is_owner &&
    !member.is_me && (
      <button
        type="button"
        class="icon-button"
        aria-label={groupText.removeMember(shownName(member))}
        title={groupText.remove}
        onClick={() => remove.run(member)}
      >
        <Icon of={UserMinus} size={20} />
      </button>
    );
  return (
    <>
      {members.some((member) => member.is_me && !member.nickname) && <NicknameInvitation />}
      <h2 class="section-title" ref={heading} tabIndex={-1}>
        {groupText.memberList}
      </h2>
      {remove.error}
      <ul class="card entries" aria-label={groupText.memberList}>
        {members.map((member) => (
          <PlayerRow
            key={member.id}
            player={member}
            note={member.is_owner ? groupText.owner : undefined}
            actions={actionsOn(member)}
          />
        ))}
      </ul>
    </>
  );
}
