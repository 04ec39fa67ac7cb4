import { EyeOff, Users } from "lucide";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { CodeField, Field } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { findElsewhere } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { notify } from "../../shared/ui/messages";
import { forGroup, readGroupCode } from "./groupCodes";

const groupProblems = textsOf("groupProblems");
const groupText = textsOf("groups");
const text = textsOf("ranks");

const readGroups = async () =>
  (await loadMe()) ? call(api.GET("/api/v1/groups")) : { items: [], hidden: [] };

async function join({ code = "" }: Values): Promise<void> {
  // No group's code is as short as a room's or a duel's.
  const elsewhere = await findElsewhere(code, "group");
  if (elsewhere) return navigate(elsewhere);
  const which = forGroup(readGroupCode(code));
  const group = await callAsPlayer(() => api.POST("/api/v1/groups/{code}/members", which));
  navigate(`/groups/${group.code}`);
  notify(groupText.joined(group.name));
}

async function create({ name = "" }: Values): Promise<void> {
  const group = await callAsPlayer(() => api.POST("/api/v1/groups", { body: { name } }));
  navigate(`/groups/${group.code}`);
}

export default function GroupsScreen() {
  const { data, waiting } = useAnswer(readGroups);
  const count = data && data.items.length + data.hidden.length;
  return (
    <Screen title={text.groups} back="/ranks">
      {waiting}
      {count === 0 && <p class="soft">{text.noGroup}</p>}
      {!!count && (
        <ul class="card entries" aria-label={text.groups}>
          {data.items.map(({ code, name, members }) => (
            <LinkEntry
              href={`/groups/${code}`}
              name={name}
              verbatim
              detail={groupText.members(members)}
              icon={<Icon of={Users} />}
            />
          ))}
          {data.hidden.map((code) => (
            <LinkEntry
              href={`/groups/${code}`}
              name={groupText.hiddenName}
              detail={groupText.hiddenBy}
              icon={<Icon of={EyeOff} />}
            />
          ))}
        </ul>
      )}
      <div class="columns">
        <Form submit={groupText.join} work={join} problems={groupProblems}>
          <h2>{groupText.joinTitle}</h2>
          <CodeField name="code" label={groupText.code} help={groupText.joinDetail} maxLength={400} />
        </Form>
        <Form submit={groupText.create} work={create} problems={{ ...groupProblems, ...nameProblems }}>
          <h2>{groupText.createTitle}</h2>
          <Field name="name" label={groupText.name} help={groupText.nameHelp} capitals="sentences" />
        </Form>
      </div>
    </Screen>
  );
}
