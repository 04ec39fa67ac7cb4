import { useEffect } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { Screen } from "../../shared/shell/Screen";
import { PassOffer } from "./PassOffer";

const text = textsOf("pass");

interface Props {
  title: string;
  back?: string | null;
  onUnlocked?(): void;
}

export default function PassNeeded({ title, back = "/", onUnlocked }: Props) {
  // The Pass may have run out since it was last read, or be granted while the player is in the shop.
  useEffect(() => {
    const check = () =>
      loadMe().then(
        (player) => player?.has_pass && onUnlocked?.(),
        () => {},
      );
    const checkOnReturn = () => document.hidden || check();
    void check();
    document.addEventListener("visibilitychange", checkOnReturn);
    return () => document.removeEventListener("visibilitychange", checkOnReturn);
  }, []);
  return (
    <Screen title={title} back={back ?? undefined}>
      <PassOffer headline={text.needed} onRedeemed={onUnlocked} />
    </Screen>
  );
}
