import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../shared/api/useAnswer";
import { loadMe, type Me } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import "./accounts.css";

interface Props {
  title: string;
  /** Whether the screen is for this player. The others go to the account screen. */
  suits(player: Me | null): boolean;
  children(player: Me | null): ComponentChildren;
}

export const hasAccount = (player: Me | null): boolean => player?.account === true;
export const hasNoAccount = (player: Me | null): boolean => !hasAccount(player);

/** The frame of a form about the account. It keeps to the player who opened it, so a step can change them. */
export function AccountStep({ title, suits, children }: Props) {
  const [opener, setOpener] = useState<Me | null>();
  const { data, waiting } = useAnswer(loadMe);
  useEffect(() => {
    if (data === undefined || opener !== undefined) return;
    if (suits(data)) setOpener(data);
    else navigate("/me/account", { replace: true });
  }, [data]);
  return (
    <Screen title={title} back="/me">
      <div class="stack account-step">{opener === undefined ? waiting : children(opener)}</div>
    </Screen>
  );
}
