import { Share2 } from "lucide";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { inFours } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { share } from "../../shared/ui/share";
import type { Group } from "./GroupFrame";

const text = textsOf("groups");

export const invite = ({ code, name }: Group): Promise<void> =>
  share(text.invitation(name, inFours(code), sharedAddress(`/groups/${code}`)));

export function InviteCard({ group }: { group: Group }) {
  return (
    <section class="hero stack" aria-label={text.inviteTitle}>
      <h2>{text.inviteTitle}</h2>
      <p class="soft">{text.joinPitch}</p>
      <button type="button" class="button primary" onClick={() => invite(group)}>
        <Icon of={Share2} size={18} />
        {text.sendLink}
      </button>
      <p class="soft small">
        {text.orCode}{" "}
        <strong class="group-code" translate={false}>
          {inFours(group.code)}
        </strong>
      </p>
    </section>
  );
}
