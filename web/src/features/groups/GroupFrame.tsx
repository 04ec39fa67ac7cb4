import type { ComponentChildren } from "preact";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { useAnswer } from "../../shared/api/useAnswer";
import { Form, type Values } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe, me, setMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { notify } from "../../shared/ui/messages";
import { ReportButton } from "../fairplay/ReportButton";
import { NicknameField } from "../players/NicknameField";
import { forGroup, readGroupCode } from "./groupCodes";
import "./groups.css";

const groupProblems = textsOf("groupProblems");
const ranksText = textsOf("ranks");
const text = textsOf("groups");

export type Group = Schemas["Group"];

async function readGroup(typed: string): Promise<Group> {
  const group = await callAsPlayer(() => api.GET("/api/v1/groups/{code}", forGroup(readGroupCode(typed))));
  // Whether to ask for a nickname.
  if (!group.is_member) await loadMe();
  return group;
}

export function LeaveButton({ code, warning }: { code: string; warning: string }) {
  const leaving = useAction(async () => {
    if (!(await confirm(text.leave, warning, text.leave))) return;
    await call(api.DELETE("/api/v1/groups/{code}/members/me", forGroup(code)));
    navigate("/together", { replace: true });
  }, groupProblems);
  return (
    <>
      <button type="button" class="button" onClick={() => leaving.run()}>
        {text.leave}
      </button>
      {leaving.error}
    </>
  );
}

/** What a link shows. Opening it joins nobody. */
function JoinOffer({ group }: { group: Group }) {
  const join = async ({ nickname }: Values) => {
    if (nickname?.trim()) setMe(await call(api.PATCH("/api/v1/me", { body: { nickname } })));
    await call(api.POST("/api/v1/groups/{code}/members", forGroup(group.code)));
    navigate(`/groups/${group.code}`, { replace: true });
    notify(text.joined(group.name));
  };
  return (
    <>
      <section class="hero stack">
        <h2 translate={false}>{group.name}</h2>
        <p>{text.joinPitch}</p>
      </section>
      <Form submit={text.joinThis} work={join} problems={{ ...groupProblems, ...nameProblems }}>
        {!me.value?.nickname && <NicknameField optional />}
        <p class="soft small">{text.joinDetail}</p>
      </Form>
    </>
  );
}

interface Props {
  /** As the address has it. */
  code: string;
  back: string;
  tools?(group: Group): ComponentChildren;
  children(group: Group, reload: () => void): ComponentChildren;
}

/** A screen for a group's members. Anyone else is offered to join. */
export function GroupFrame({ code, back, tools, children }: Props) {
  const { data: group, failure, waiting, reload } = useAnswer(() => readGroup(code), code, groupProblems);
  if (failure instanceof Problem && failure.code === "group_hidden")
    return (
      <Screen title={text.hiddenName} back="/together">
        <p class="card">{text.hidden}</p>
        <LeaveButton code={readGroupCode(code)} warning={text.leaveHidden} />
      </Screen>
    );
  const report = group && !group.is_owner && (
    <ReportButton about="group" code={group.code} name={group.name} />
  );
  return (
    <Screen
      title={group?.name ?? ranksText.group}
      titleIsName={!!group}
      subtitle={group && text.members(group.members)}
      back={back}
      tools={group?.is_member && tools ? tools(group) : report}
    >
      {waiting}
      {failure !== undefined && (
        <a class="link-button" href="/together">
          {ranksText.createOrJoin}
        </a>
      )}
      {group && (group.is_member ? children(group, reload) : <JoinOffer group={group} />)}
    </Screen>
  );
}
