import { Users } from "lucide";
import { api, callAsPlayer } from "../../shared/api/client";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { sendZone } from "../../shared/session/zone";
import { navigate } from "../../shared/shell/navigation";
import { Icon } from "../../shared/ui/Icon";

const problems = textsOf("groupProblems");
const text = textsOf("friends");

export async function createGroup(name: string): Promise<void> {
  // Its cup's weeks follow the zone that it is made in.
  await sendZone();
  const { code } = await callAsPlayer(() => api.POST("/api/v1/groups", { body: { name } }));
  navigate(`/groups/${code}`);
}

/** One tap makes a group, whose page opens on the link to send. */
export function StartGroup({ look = "button" }: { look?: string }) {
  const starting = useAction(() => createGroup(text.firstName), problems);
  return (
    <>
      <button type="button" class={look} aria-disabled={starting.busy} onClick={() => starting.run()}>
        <Icon of={Users} size={20} />
        {text.start}
      </button>
      {starting.error}
    </>
  );
}
