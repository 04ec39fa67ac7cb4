import { textsOf } from "../i18n/texts";
import { words } from "../i18n/words";
import { Screen } from "./Screen";

const text = textsOf("app");

/** An address that leads nowhere: why, and the way home. */
export function DeadEnd({ title, detail }: { title: string; detail: string }) {
  return (
    <Screen title={title} back="/">
      <p>{detail}</p>
      <a class="button primary" href="/">
        {words.home}
      </a>
    </Screen>
  );
}

export const NotFound = () => <DeadEnd title={text.notFound} detail={text.notFoundDetail} />;
