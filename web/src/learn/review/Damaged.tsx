import { Screen } from "../../app/Screen";
import { words } from "../../i18n/words";
import { text } from "./texts";

export function Damaged() {
  return (
    <Screen title={text.damaged} back="/">
      <p>{text.damagedDetail}</p>
      <a class="button primary" href="/">
        {words.home}
      </a>
    </Screen>
  );
}
