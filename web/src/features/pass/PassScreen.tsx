import { useEffect } from "preact/hooks";
import { site } from "../../shared/api/site";
import { useAnswer } from "../../shared/api/useAnswer";
import { loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { PassOffer } from "./PassOffer";
import { pass, passLocked } from "./state";
import { heldText, text } from "./texts";

export default function PassScreen() {
  const { waiting } = useAnswer(loadMe);
  const open = site.value?.pass_required === false;
  useEffect(() => {
    if (open) navigate("/", { replace: true });
  }, [open]);
  if (!pass.value)
    return (
      <Screen title="Pegwise" back="/">
        {waiting}
      </Screen>
    );
  return (
    <Screen title={text.pass} back="/me">
      <PassOffer headline={passLocked() ? text.none : heldText(pass.value.until)} />
    </Screen>
  );
}
