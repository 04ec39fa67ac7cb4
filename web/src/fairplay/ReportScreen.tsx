import { goBack } from "../app/navigation";
import { Screen } from "../app/Screen";
import { pageLink } from "../learn/pageLink";
import { ReportForm } from "./ReportForm";
import { text } from "./reportTexts";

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
