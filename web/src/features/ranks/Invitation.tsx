import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";

const text = textsOf("ranks");

/** What the viewer lacks to be ranked, and the way to it. */
export function Invitation({ why, href, action }: { why: string; href: string; action: string }) {
  return (
    <p class="invitation small">
      <span>{why}</span>{" "}
      <a class="link-button" href={href}>
        {action}
      </a>
    </p>
  );
}

export const NicknameInvitation = () => (
  <Invitation why={text.noNickname} href="/me/profile" action={words.pickNickname} />
);
