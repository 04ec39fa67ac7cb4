import { useEffect } from "preact/hooks";
import { site } from "../../shared/api/site";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { heldText } from "./heldText";
import { PassOffer } from "./PassOffer";
import { pass, passLocked } from "./state";

const text = textsOf("pass");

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
