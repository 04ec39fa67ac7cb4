import { EyeOff, Plus, Users } from "lucide";
import { api, call, isSignedOut } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { Field } from "../../shared/forms/Field";
import { Form } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { textsOf } from "../../shared/i18n/texts";
import { openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import FriendsCard from "../friends/FriendsCard";
import { lastGroup } from "../friends/lastGroup";
import { createGroup } from "../friends/StartGroup";
import { useGroupDays } from "../groups/useGroupDays";

const problems = textsOf("groupProblems");
const ranksText = textsOf("ranks");
const text = textsOf("groups");

/** The others are listed by name. */
const WITH_RESULTS = 3;

const readGroups = () =>
  call(api.GET("/api/v1/groups")).catch((error) => {
    if (isSignedOut(error)) return { items: [], hidden: [] };
    throw error;
  });

function GroupToday({ code }: { code: string }) {
  const { data, waiting } = useGroupDays(code, 1);
  return data ? <FriendsCard group={data} /> : waiting;
}

const NewGroup = () => (
  <Form
    submit={text.create}
    work={({ name = "" }) => createGroup(name)}
    problems={{ ...problems, ...nameProblems }}
  >
    <Field name="name" label={text.name} help={text.nameHelp} capitals="sentences" />
  </Form>
);

export function OwnGroups() {
  const { data } = useAnswer(readGroups);
  const { items = [], hidden = [] } = data ?? {};
  const groups = [...items].sort(
    (one, other) => Number(other.code === lastGroup.value) - Number(one.code === lastGroup.value),
  );
  const others = groups.slice(WITH_RESULTS);
  return (
    <>
      <div class="beside groups-heading">
        <h2 class="section-title grow">{ranksText.groups}</h2>
        <button
          type="button"
          class="link-button small"
          onClick={() => openDialog(text.createTitle, NewGroup)}
        >
          <Icon of={Plus} size={16} />
          {text.createTitle}
        </button>
      </div>
      {data && !groups.length && <FriendsCard />}
      {groups.slice(0, WITH_RESULTS).map(({ code }) => (
        <GroupToday key={code} code={code} />
      ))}
      {others.length + hidden.length > 0 && (
        <ul class="card entries" aria-label={ranksText.groups}>
          {others.map(({ code, name, members }) => (
            <LinkEntry
              href={`/groups/${code}`}
              name={name}
              verbatim
              detail={text.members(members)}
              icon={<Icon of={Users} />}
            />
          ))}
          {hidden.map((code) => (
            <LinkEntry
              href={`/groups/${code}`}
              name={text.hiddenName}
              detail={text.hiddenBy}
              icon={<Icon of={EyeOff} />}
            />
          ))}
        </ul>
      )}
    </>
  );
}
