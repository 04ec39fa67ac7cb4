import { words } from "../../shared/i18n/words";
import { text } from "./texts";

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
