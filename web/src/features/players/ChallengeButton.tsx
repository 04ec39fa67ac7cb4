import { Swords } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { useAcquaintance } from "./acquaintances";
import "./players.css";

const text = textsOf("players");

interface Props {
  handle: string;
  name: string;
  /** A whole button, rather than an icon at the end of a row. */
  worded?: boolean;
}

/** Leads to challenging a player; nothing for the viewer, or for someone who can't be challenged. */
export function ChallengeButton({ handle, name, worded }: Props) {
  const known = useAcquaintance(handle);
  // A row keeps the room for it, so that nothing moves when the answer comes.
  if (!known?.challengeable) return worded ? null : <span class="challenge-button" />;
  const label = text.challenge(name);
  return (
    <a
      class={worded ? "button" : "icon-button challenge-button"}
      href={known.offer ? `/duels/${known.offer}` : `/duels/challenge/${handle}`}
      aria-label={worded ? undefined : label}
      title={worded ? undefined : label}
    >
      <Icon of={Swords} size={worded ? 20 : 18} />
      {worded && text.challengeToDuel}
    </a>
  );
}
