import { textsOf } from "../../shared/i18n/texts";
import { pageLink } from "../../shared/shell/location";
import { goBack } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { ReportForm } from "./ReportForm";

const text = textsOf("reports");

export default function ReportScreen() {
  return (
    <Screen title={text.title} back="/">
      <div class="card narrow-card">
        <ReportForm kinds={["problem", "nickname", "cheating", "group"]} onSent={() => goBack("/")} />
      </div>
      <a class="link-button narrow-card" href={pageLink("fair-play")}>
        {text.rules}
      </a>
    </Screen>
  );
}
